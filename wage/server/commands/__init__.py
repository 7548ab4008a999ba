"""The host's commands. Each is one class, with its fields and its `run`, and is listed in `Command`."""

from typing import Annotated

from pydantic import Field

from wage.server.commands import access, course, game, players, refereeing, safety, schedule, teams, venue
from wage.server.commands.base import CommandContext

__all__ = ["Command", "CommandContext"]

Command = Annotated[
    venue.Place
    | venue.SetZone
    | venue.AddZone
    | venue.RemoveZone
    | venue.DivideArea
    | venue.SetOverlay
    | venue.UndoMap
    | venue.SaveAs
    | course.SetCourse
    | course.AddCheckpoint
    | course.SetCheckpoint
    | course.OrderCheckpoint
    | players.Kick
    | players.Rename
    | players.Assign
    | players.ShuffleTeams
    | players.Bench
    | players.TeamChoice
    | teams.SetTeams
    | teams.SetClassList
    | access.SetAdmission
    | access.Admit
    | access.HandOver
    | access.RenewPersonalLink
    | access.AddCohost
    | access.OpenBoard
    | access.WithdrawLink
    | access.Keep
    | schedule.SetSchedule
    | safety.Say
    | safety.AckAlert
    | safety.MarkSafe
    | safety.MarkBack
    | safety.Recall
    | safety.Close
    | safety.TestPush
    | refereeing.Correct
    | refereeing.Undo
    | refereeing.Judge
    | game.SetOptions
    | game.AddBots
    | game.RemoveBot
    | game.Tune
    | game.SpawnItems
    | game.Start
    | game.Resume
    | game.Stop
    | game.Discard
    | game.CloseResults
    | game.NextGame,
    Field(discriminator="type"),
]
