"""`python serve.py NAME PORT`: a Python server to compare with, on uvloop like our own."""

import random
import sys

import d20
import grpc
import uvicorn
import uvloop
from fastapi import FastAPI
from pydantic import BaseModel, Field

HOST = "127.0.0.1"

app = FastAPI()


class Roll(BaseModel):
    attribute: int = Field(ge=0, le=100)
    skill: int = Field(ge=0, le=100)
    gear: int = Field(ge=0, le=100)


class Die(BaseModel):
    role: str
    sides: int
    face: int


class Rolled(BaseModel):
    successes: int
    success: bool
    dice: list[Die] = []
    summary: str


@app.post("/plain")
async def plain(roll: Roll) -> Rolled:
    dice = [
        Die(role=role, sides=6, face=random.randint(1, 6))
        for role, count in roll
        for _ in range(count)
    ]
    sixes = sum(die.face == 6 for die in dice)
    return Rolled(successes=sixes, success=sixes > 0, dice=dice, summary=f"{sixes} successes")


@app.post("/d20")
async def with_d20(roll: Roll) -> Rolled:
    result = d20.roll(f"{roll.attribute}d6k6+{roll.skill}d6k6+{roll.gear}d6k6")
    return Rolled(successes=result.total // 6, success=result.total > 0, summary=str(result))


async def constant(scope, receive, send):
    await receive()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"15")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": b'{"successes":2}'})


async def serve_empty_grpc(port):
    async def empty(request, context):
        return b""

    server, handlers = grpc.aio.server(), {"Call": grpc.unary_unary_rpc_method_handler(empty)}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("Empty", handlers)])
    server.add_insecure_port(f"{HOST}:{port}")
    await server.start()
    await server.wait_for_termination()


def main(name, port):
    if name == "grpc":
        uvloop.run(serve_empty_grpc(port))
        return
    uvicorn.run(
        {"constant": constant, "fastapi": app}[name],
        host=HOST,
        port=int(port),
        loop="uvloop",
        http="httptools",
        lifespan="off",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
