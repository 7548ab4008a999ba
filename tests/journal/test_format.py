"""The journal format must not change, so these tests encode and decode it without WAGE's own code."""

import random
import struct
import zlib

import msgpack
import pytest

from tests.journal.games import POKE, Recording
from wage.engine import SEMANTICS, Game, inputs
from wage.journal import (
    Damage,
    Divergence,
    JournalError,
    NewerJournal,
    Recorder,
    export,
    read_journal,
    replay,
)
from wage.ruleset import load_ruleset
from wage.server.storage.records import ActionApplied

PREAMBLE = b"\x89WAGE\r\n\x1a\x01\x00\x00\x00"


def unpack(data):
    assert data.startswith(PREAMBLE)
    payloads, at = [], len(PREAMBLE)
    while at < len(data):
        length, checksum, head_checksum = struct.unpack_from("<III", data, at)
        payload = data[at + 12 : at + 12 + length]
        assert (checksum, head_checksum) == (zlib.crc32(payload), zlib.crc32(data[at : at + 8]))
        payloads.append(msgpack.unpackb(payload))
        at += 12 + length
    return payloads


def pack(payloads):
    data = PREAMBLE
    for payload in map(msgpack.packb, payloads):
        head = struct.pack("<II", len(payload), zlib.crc32(payload))
        data += head + struct.pack("<I", zlib.crc32(head)) + payload
    return data


def test_the_header_holds_all_that_is_needed_to_make_the_game():
    header = unpack(Recording().data)[0]
    assert isinstance(header.pop("wage"), str)
    assert header.pop("createdAt") > 1_700_000_000_000
    assert header == {
        "extensions": {},
        "semantics": SEMANTICS,
        "seed": 5,
        "options": {"seconds": 600},
        "ruleset": POKE.document,
    }


def test_records_are_laid_out_as_documented():
    recording = Recording()
    after, recording.at_ms = recording.recorder.seq, 70
    recording.apply(inputs.Fix("p1", 1.234, -5.678, 4.5, 89.7), inputs.Act("p1", "poke", "p2"))
    recording.recorder.add_server_record(ActionApplied("p1", "a", after + 2))
    recording.apply(inputs.Tick(), inputs.End())
    recording.commit()
    outcome = {
        "name": "Poke",
        "elapsedMs": 1000,
        "result": {"reason": "gm", "winners": ["p1", "bot-stroller-1"], "teams": ["red"]},
        "scoring": {"label": "Score", "by": "team", "order": "high", "format": None},
        "teams": [
            {"id": "red", "name": "Red", "color": "#dc2626"},
            {"id": "blue", "name": "Blue", "color": "#2563eb"},
        ],
        "standings": [
            {"id": "red", "name": "Red", "score": 1, "rank": 1, "won": True},
            {"id": "blue", "name": "Blue", "score": 0, "rank": 2, "won": False},
        ],
        "players": [
            {"id": "p1", "name": "Player 1", "isBot": False, "teamId": "red"},
            {"id": "p2", "name": "Player 2", "isBot": False, "teamId": "blue"},
            {"id": "bot-stroller-1", "name": "Stroller 1", "isBot": True, "teamId": "red"},
        ],
    }
    assert unpack(recording.data)[-1] == [
        after,
        [
            [1, 70, "p1", 123, -568, 450, 90, 0],
            [2, 70, {"type": "act", "playerId": "p1", "verb": "poke", "targetId": "p2"}],
            [64, {"type": "acted", "playerId": "p1", "actionId": "a", "seq": after + 2}],
            [0, 70],
            [2, 70, {"type": "end"}],
            [3, 1, recording.game.digest(), outcome],
        ],
    ]


def test_there_is_a_digest_every_sixty_ticks_and_at_the_end():
    _, *batches = unpack(Recording(seconds=130).tick(130).data)
    assert [record[1] for _, records in batches for record in records if record[0] == 3] == [60, 120, 130]


def test_an_hour_of_thirty_players_takes_under_three_megabytes():
    draw, recording = random.Random(1), Recording(players=30, bots=0, seconds=3600)
    for second in range(3600):
        for number in range(1 + second % 2, 31, 2):
            x, y = draw.uniform(700, 702), draw.uniform(-702, -700)
            recording.apply(inputs.Fix(f"p{number}", x, y, draw.uniform(3, 20), draw.uniform(0, 360)))
        recording.tick()
    assert len(recording.data) < 3_000_000


def test_a_tail_torn_at_any_byte_is_dropped_as_a_whole_commit():
    recording = Recording().tick(3)
    sound, records = recording.data, read_journal(recording.data).records
    recording.apply(inputs.Act("p1", "cheer"))
    last = recording.tick().commits[-1]
    for kept in range(len(last)):
        for zeros in (b"", bytes(4096)):
            journal = read_journal(sound + last[:kept] + zeros)
            assert (journal.records, journal.torn_bytes) == (records, kept + len(zeros))


def test_a_flipped_bit_anywhere_before_the_last_frame_is_reported():
    recording = Recording().tick(3)
    data = recording.data
    for at in range(len(data) - len(recording.commits[-1])):
        corrupt = bytearray(data)
        corrupt[at] ^= 1 << at % 8
        with pytest.raises(JournalError):
            read_journal(bytes(corrupt))


@pytest.mark.parametrize(
    "frames", [[0, 1, 3], [0, 1, 1, 2, 3], [0, 1, 3, 2]], ids=["lost", "twice", "swapped"]
)
def test_a_frame_out_of_place_is_reported_with_its_offset(frames):
    commits = Recording().tick(3).commits
    with pytest.raises(Damage) as damage:
        read_journal(b"".join(commits[index] for index in frames))
    assert damage.value.offset == len(commits[0] + commits[1])


def test_a_newer_format_or_semantics_or_record_is_refused_by_name():
    data = Recording().data
    with pytest.raises(NewerJournal, match="in format 2, and this WAGE reads up to format 1"):
        read_journal(data[:8] + b"\x02" + data[9:])
    header, (after, records) = unpack(data)
    newer = {**header, "wage": "9.1"}
    with pytest.raises(NewerJournal, match=rf"WAGE 9\.1 .* semantics {SEMANTICS + 1}"):
        read_journal(pack([{**newer, "semantics": SEMANTICS + 1}]))
    for record in ([9, 0], [2, 0, {"type": "teleport"}]):
        with pytest.raises(NewerJournal, match=r"WAGE 9\.1 wrote a record"):
            read_journal(pack([newer, [after, [*records, record]]]))


def test_private_records_known_or_not_are_skipped_by_a_replay_and_left_out_of_an_export():
    recording = Recording().tick(2)
    header, first, *rest = unpack(recording.data)
    private = [[64, {"type": "opened", "inviteKey": "secret"}], [99, "of a later release"]]
    data = pack([header, [0, private], [0, [*first[1], *private]], *rest])
    assert replay(data).save() == recording.game.save()
    assert export(data) == recording.data


def test_a_replay_that_differs_names_the_tick():
    header, *batches = unpack(Recording().tick(70).data)
    with pytest.raises(Divergence, match="at tick 60: the state has another hash"):
        replay(pack([{**header, "seed": 6}, *batches]))
    batches[4][1][0] = [2, 4000, {"type": "act", "playerId": "p1", "verb": "dance"}]
    with pytest.raises(Divergence, match=r"at tick 3: a recorded Act is now refused \(unknown_verb\)"):
        replay(pack([header, *batches]))


def test_a_file_that_is_not_a_journal_gets_a_message_that_names_the_cause(tmp_path):
    data = Recording().data
    for source, message in [
        (b"", "empty"),
        (b"name: Tag\n", "not a WAGE journal"),
        (data.replace(b"\r\n", b"\n"), "saved as text"),
        (data.decode(errors="replace").encode(), "saved as text"),
        (data[:40], "header is cut short"),
        (pack([["no", "header"]]), "cannot be decoded"),
        (pack([{**unpack(data)[0], "ruleset": {"name": "Half"}}]), "cannot be made"),
        (tmp_path / "missing.wagej", "No such file"),
    ]:
        with pytest.raises(JournalError, match=message):
            replay(source)


@pytest.mark.parametrize("payload", [b"\xc1", msgpack.packb([0, [["no kind"]]])])
def test_an_export_names_the_byte_of_a_frame_that_has_valid_checksums_but_cannot_be_decoded(payload):
    sound = Recorder(Game(load_ruleset("tag"))).take().data
    head = struct.pack("<II", len(payload), zlib.crc32(payload))
    with pytest.raises(Damage, match=f"at byte {len(sound)}:"):
        export(sound + head + struct.pack("<I", zlib.crc32(head)) + payload)
