"""The OpenAPI description, which also holds the schemas of the websocket's messages.

FastAPI describes the routes and the pydantic models, and `json_schema.py` the other types. `make generate`
generates the apps' TypeScript from the same schemas.
"""

import json
from functools import cache
from typing import Any

from fastapi import FastAPI

from wage.engine.state import drawing
from wage.engine.state.world import Result
from wage.engine.wire import common, events, setup, snapshot
from wage.journal.timeline import StepStatus
from wage.results import replay_types
from wage.results.history import LogLine
from wage.server.protocol import corrections, messages, outgoing, push, replies, views
from wage.server.protocol.json_schema import Schema, ref, schemas_for

# Every class inside these gets a schema under its own name. List a type here only if nothing here holds it,
# if it is an alias that should keep its name, or if it needs another name on the wire.
_NAMED_TYPES: dict[str, Any] = {
    # The websocket
    "ToServer": messages.Incoming,
    "ToPhone": outgoing.ToPhone,
    "ToConsole": outgoing.ToConsole,
    "GameEvent": events.GameEvent,
    # Web Push
    "PushPayload": push.PushPayload,
    # HTTP
    "Overview": replies.Overview,
    "Board": replies.Board,
    "FreeNames": replies.FreeNames,
    "CommandReply": replies.CommandReply,
    "RulesetCard": replies.RulesetCard,
    "Checked": replies.Checked,
    "Imported": replies.Imported,
    "Replay": replay_types.Replay,
    "AllResults": replay_types.AllResults,
    "ReplayUnfinished": replay_types.ReplayUnfinished,
    "Correction": corrections.Correction,
    # What `SchemaOf` refers to
    "Drawn": drawing.Shape,
    "Block": drawing.Block,
    "Result": Result,
    # Base classes that the apps use by themselves
    "Alert": views.Alert,
    "Consequences": replies.Consequences,
    "LogLine": views.LogLine,
    "Refusal": views.RefusalData,
    "TrackerSetup": views.TrackerSetup,
    "Turn": snapshot.Turn,
    # Renamed
    "ActionPayload": messages.Payload,
    "Fix": messages.Position,
    "ReplayLine": LogLine,
    # Aliases
    "Admission": views.Admission,
    "Annotation": setup.Annotation,
    "Channel": messages.Channel,
    "StepStatus": StepStatus,
    "FixProblem": snapshot.FixProblem,
    "GameStatus": snapshot.GameStatus,
    "Goodbye": outgoing.Goodbye,
    "Holder": corrections.Holder,
    "MessageId": messages.MessageId,
    "Scalar": common.Scalar,
    "Selector": corrections.Selector,
    "Shape": common.Shape,
    "StateBag": common.StateBag,
    "TargetKind": common.TargetKind,
    "TrackerStatus": views.TrackerStatus,
}


def describe_wire_types(app: FastAPI) -> None:
    """Have the app's description include them. It is made on the first request for it."""
    describe_routes = app.openapi
    app.openapi = cache(lambda: _with_wire_types(describe_routes()))  # type: ignore[method-assign]


def _with_wire_types(description: Schema) -> Schema:
    ours = schemas_for(_NAMED_TYPES)
    # A request's `LatLng` or `Placement` is not the same type as a view's.
    renamed = {name: f"{name}Request" for name in description["components"]["schemas"] if name in ours}
    text = json.dumps(description)
    for old, new in renamed.items():
        text = text.replace(json.dumps(ref(old)["$ref"]), json.dumps(ref(new)["$ref"]))
    merged: Schema = json.loads(text)
    models = {renamed.get(name, name): schema for name, schema in merged["components"]["schemas"].items()}
    commands = merged["paths"]["/api/sessions/{code}/commands"]["post"]["requestBody"]["content"]
    models["Command"] = commands["application/json"]["schema"]
    merged["components"]["schemas"] = dict(sorted((models | ours).items()))
    return merged
