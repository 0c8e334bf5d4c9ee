import asyncio
import gc
import weakref

from cardwright.server.run import TICKS_A_FULL_COLLECTION, server_for


class Circle:
    def __init__(self):
        self.itself = self


def test_garbage_that_has_grown_old_waits_for_a_full_collection_and_no_longer(client):
    server, circle = server_for(client.app), Circle()
    held = weakref.ref(circle)
    gc.collect()
    del circle
    asyncio.run(server.on_tick(1))
    assert held() is not None
    asyncio.run(server.on_tick(TICKS_A_FULL_COLLECTION - 1))
    assert held() is None
