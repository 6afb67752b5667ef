"""The roll path under load, over REST and gRPC. A wrong reply counts as a failure.

locust -f loadtest/locustfile.py --headless --users 20 --run-time 30s \
    --host http://127.0.0.1:8080 --grpc-address 127.0.0.1:50051
"""

import time

import grpc
from google.protobuf.message_factory import GetMessageClass
from grpc.experimental import gevent
from locust import FastHttpUser, User, events, task

from rulekeeper.transport.grpc.descriptors import compiled_schema, pool_of

gevent.init_gevent()

ROLL = {"attribute": 4, "skill": 3, "gear": 2}
SERVICE = pool_of(compiled_schema()).FindServiceByName("rulekeeper.fallout.v1.FalloutService")


@events.init_command_line_parser.add_listener
def add_options(parser):
    parser.add_argument("--grpc-address", default="127.0.0.1:50051", help="The gRPC host and port")


def fault_in(faces, successes, summary):
    if len(faces) != sum(ROLL.values()) or not all(1 <= face <= 6 for face in faces):
        return "the dice are not the nine that were asked for"
    if successes != faces.count(6):
        return "the successes are not the number of sixes"
    return None if summary else "there is no summary"


class RestRoller(FastHttpUser):
    host = "http://127.0.0.1:8080"

    @task
    def roll(self):
        with self.client.post("/v1/fallout/roll", json=ROLL, catch_response=True) as response:
            if response.status_code == 200:
                reply = response.json()
                faces = [die["face"] for die in reply["dice"]]
                if fault := fault_in(faces, reply["successes"], reply["summary"]):
                    response.failure(fault)


class GrpcRoller(User):
    def on_start(self):
        # Without a pool of its own, every user's channel would share one connection.
        self.channel = grpc.insecure_channel(
            self.environment.parsed_options.grpc_address, [("grpc.use_local_subchannel_pool", 1)]
        )
        rpc = SERVICE.methods_by_name["Roll"]
        self.request = GetMessageClass(rpc.input_type)(**ROLL).SerializeToString()
        self.call = self.channel.unary_unary(
            f"/{SERVICE.full_name}/{rpc.name}",
            response_deserializer=GetMessageClass(rpc.output_type).FromString,
        )

    def on_stop(self):
        self.channel.close()

    @task
    def roll(self):
        started, size = time.perf_counter(), 0
        try:
            reply = self.call(self.request, timeout=10)
        except grpc.RpcError as error:
            fault = error.code().name
        else:
            size = reply.ByteSize()
            fault = fault_in([die.face for die in reply.dice], reply.successes, reply.summary)
        self.environment.events.request.fire(
            request_type="gRPC",
            name="FalloutService/Roll",
            response_time=(time.perf_counter() - started) * 1000,
            response_length=size,
            exception=fault,
        )
