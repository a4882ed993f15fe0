"""Formats an ICM deal for the lobby and for the tables' threads."""

from bot.ui.markdown import format_status_line
from bot.ui.tournament_lists import format_columns
from bot.ui.tournament_moves import ACCEPT_ICM_DEAL, DECLINE_ICM_DEAL
from game.text import EMPTY_TEXT, Text, TextArgument, format_list, join_sentences
from game.tournament.state import BLOCK_REASON_TEXTS, BlockReason, TournamentEndReason
from game.tournament.tournament import Tournament
from game.views.models import ButtonSpec, StatusLine


def format_icm_deal(tournament: Tournament, now: float) -> str:
    """Return the open deal as markdown, or "" if there is none. It has amounts once no hand can change them."""
    proposal = tournament.icm_deal
    if proposal is None:
        return ""
    heading = f"🤝 **{Text('A deal is on offer')}**"
    if not tournament.seating.all_tables_idle:
        return f"{heading}\n{Text('The amounts follow after this hand.')}"
    payouts = zip(tournament.remaining_players, tournament.calculate_icm_payouts(), strict=True)
    rows: list[tuple[TextArgument, ...]] = [(Text("Stack"), Text("Prize"), EMPTY_TEXT)]
    for player, payout in sorted(payouts, key=lambda pair: -pair[0].stack):
        # The mark precedes the name, so that a name cannot imitate it.
        rows.append((player.stack, payout, f"{'✓' if player.id in proposal.accepted_ids else '·'} {player.name}"))
    expiry = format_status_line(StatusLine(Text("It expires"), now + proposal.seconds_left))
    return f"{heading}\n{format_columns(rows)}\n{Text('Everyone must accept (✓).')}\n{expiry}"


def build_icm_deal_buttons(tournament: Tournament) -> list[ButtonSpec]:
    """Return the buttons that answer the open deal and no other."""
    if tournament.icm_deal is None:
        return []
    number, can_accept = tournament.icm_deal_number, tournament.seating.all_tables_idle
    return [
        ButtonSpec(DECLINE_ICM_DEAL, Text("Play on"), number),
        ButtonSpec(ACCEPT_ICM_DEAL, Text("Accept the deal"), number, style="success", enabled=can_accept),
    ]


def format_icm_deal_result(tournament: Tournament) -> Text:
    """Return the text that replaces a deal that is no longer open."""
    if tournament.end_reason is TournamentEndReason.ICM_DEAL:
        return Text("Everyone accepted the deal.")
    return (
        Text("The deal is off.")
        if tournament.end_reason or tournament.icm_deal
        else format_icm_deal_failure(tournament)
    )


def format_icm_deal_failure(tournament: Tournament) -> Text:
    """Announce that an ICM deal was declined or timed out, so the tournament has not ended."""
    reason = Text("The deal is off.")
    if names := [tournament.entrants[player_id].name for player_id in tournament.unanswered_ids]:
        reason = Text("The deal expired with no answer from {names}.", names=format_list(names))
    status = BLOCK_REASON_TEXTS[BlockReason.PAUSE] if tournament.clock.is_paused else Text("Play continues.")
    return join_sentences(reason, status)
