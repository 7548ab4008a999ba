"""Prints the OpenAPI description's schemas as JSON, for `make generate` to turn into TypeScript."""

import json

from fastapi import FastAPI

from wage.server.http.app import API_ROUTERS
from wage.server.http.openapi import describe_wire_types

if __name__ == "__main__":
    app = FastAPI()
    for router in API_ROUTERS:
        app.include_router(router)
    describe_wire_types(app)
    print(json.dumps(app.openapi()["components"]["schemas"]))
