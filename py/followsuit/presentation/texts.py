"""Words that the app and the games' extras share."""

from typing import Any

from followsuit.core.messages import Text


class Button:
    play = Text("Play", "시작")
    checking = Text("Checking…", "확인하는 중…")


class Person:
    named = Text("{name}", "{name} 님")


class Rounds:
    """A game whose players have their own word for a round gives a subclass."""

    finish = Text("Finish round", "라운드 끝내기")
    next = Text("Next round", "다음 라운드")
    round = Text("Round", "라운드")
    numbered = Text("Round {n}", "{n}라운드")
    each = Text("Round by round", "라운드별 결과")
    thrown_in = Text("Thrown in", "무효")
    none_yet = Text("No round has finished yet.", "아직 끝난 라운드가 없어요.")
    review = Text("Review round", "라운드 복기")
    review_numbered = Text("Review round {n}", "{n}라운드 복기")
    tap_to_review = Text(
        "Tap a round's number to review it.", "라운드 번호를 누르면 복기할 수 있어요."
    )
    unfinished = Text(
        "It holds no more moves of this round.", "이 라운드의 나머지 수는 기록에 없어요."
    )
    move = Text("Round {round}: {move}", "{round}라운드: {move}")
    shared_so_far = Text(
        "The game is not over, so the link and the record hold the {n:round|rounds} finished so far.",
        "아직 진행 중인 게임이라 링크와 기록에는 지금까지 끝난 {n}개 라운드가 담겨요.",
    )

    @staticmethod
    def number(board: Any, dealt: int) -> int:
        """What a round goes by. One that does not count may share its number with the next."""
        return dealt
