"""A bare FastAPI WebSocket relay: no rules and no database. `benchmarks.load` compares with it."""

import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, WebSocket

from trouble.server.launch import network

app = FastAPI()
rooms: dict[str, list[WebSocket]] = defaultdict(list)
STATE = '{"type":"state","table":{"version":1,"moves":[],"phase":"playing","padding":"%s"}}' % (
    "x" * 1500
)


@app.websocket("/api/games/{game}/socket")
async def relay(socket: WebSocket, game: str) -> None:
    await socket.accept()
    rooms[game].append(socket)
    with suppress(Exception):
        await socket.send_text(STATE)
        async for _ in socket.iter_text():
            await socket.send_text('{"type":"reply","ok":true}')
            for screen in rooms[game]:
                await screen.send_text(STATE)


if __name__ == "__main__":
    listener = network.bind("127.0.0.1", int(sys.argv[-1]))
    print(f"Trouble is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(app, log_level="warning", ws_per_message_deflate=False)
    uvicorn.Server(config).run([listener])
