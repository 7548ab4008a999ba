ROWS = "name\tlat\tlng\tnotes\nOak\t51.5\t-0.12\t\nPond\t\t\tMuddy\n"


async def test_pasted_rows_are_answered_with_what_was_understood_and_change_nothing(game):
    before = (await game.overview())["setup"]
    found = (await game.request("POST", "/courses/read?filename=Park.csv", content=ROWS)).json()
    (course,) = found["courses"]
    assert (course["name"], [one["name"] for one in course["checkpoints"]]) == ("Park", ["Oak"])
    assert found["problems"] == [
        {"course": 0, "row": 3, "severity": "error", "message": "“Pond” has no position."}
    ]
    assert [one["field"] for one in found["columns"]] == ["name", "lat", "lng", None]
    assert (await game.overview())["setup"] == before


async def test_a_file_with_no_course_is_refused(game):
    reply = await game.request("POST", "/courses/read", content=b"%PDF-1.7" + b" " * 4_000_000)
    assert (reply.status_code, reply.json()["error"]["code"]) == (422, "bad_map_file")
