"""A game client in Python: the GM plays a fight out while a spectator watches it live.

Run it with `python clients/examples/game_client.py [ADDRESS]`.
"""

import asyncio
import os
import sys

from rulekeeper_client import AsyncClient, AsyncEncounter, common, encounter


async def play(gm: AsyncEncounter) -> None:
    reply = await gm.command(start={})
    while reply.encounter.status == encounter.ENCOUNTER_STATUS_ACTIVE:
        reply = await gm.command(auto_turn={})


async def watch(spectator: AsyncEncounter) -> None:
    async for event in spectator.watch():
        if not event.hidden:
            print(event.sequence, event.summary)
        if event.encounter.status == encounter.ENCOUNTER_STATUS_FINISHED:
            print("Winner:", event.encounter.winner or "nobody")
            return


async def main(address: str = "localhost:50051") -> None:
    async with AsyncClient(address, token=os.environ.get("API_KEY")) as client:
        roll = await client.fallout.roll(attribute=4, skill=3, gear=2)
        print(roll.summary)

        ready = await client.list_examples(game=common.GAME_JURASSIC)
        made = await client.create_encounter(ready.examples[0])
        gm = client.encounter(made.encounter.id, made.gm_token)
        seat = await gm.command(issue_token={"role": encounter.ROLE_SPECTATOR})
        await asyncio.gather(play(gm), watch(client.encounter(gm.id, seat.token)))
        await gm.delete()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
