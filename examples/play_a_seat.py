"""Join a table and play at random: python play_a_seat.py http://127.0.0.1:7420/t/ID"""

import random
import sys
import time

import httpx

table = sys.argv[1].replace("/t/", "/api/tables/")
joined = httpx.post(f"{table}/seats", json={"name": "Script"}).raise_for_status().json()
with httpx.Client(headers={"Authorization": f"Bearer {joined['token']}"}) as seat:
    while not (seen := seat.get(table).raise_for_status().json())["over"]:
        if not seen["moves"]:
            time.sleep(0.1)
            continue
        answer = seat.post(f"{table}/moves", json={"step": seen["step"], "move": random.choice(seen["moves"])})
        if answer.status_code != 409:  # A stale step only means that we should look again.
            answer.raise_for_status()
print("I won." if joined["seat"] in seen["view"]["winners"] else "I didn't win.")
