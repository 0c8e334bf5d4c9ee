"""Tables, seats, storage, the mash referee, HTTP and WebSocket."""
