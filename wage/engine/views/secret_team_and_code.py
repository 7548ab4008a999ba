"""The keys of a snapshot that only one player and the host may read."""

from wage.engine.interactions.player_codes import code_of
from wage.engine.mechanics.secret_teams import apparent_team, secret_team_of
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.wire.snapshot import OwnSecrets, WithCode


def code_view(play: Play, player: Player) -> WithCode:
    return {"code": code_of(play, player)} if play.rules.has_player_codes else {}


def own_secrets(play: Play, player: Player) -> OwnSecrets:
    secrets: OwnSecrets = {"code": code_of(play, player)} if play.rules.has_player_codes else {}
    if secret_team_of(play, player):
        secrets["appearsAs"] = apparent_team(play, player)
    return secrets
