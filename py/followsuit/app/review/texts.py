"""The words of a review's overview."""

from followsuit.core.messages import Text


class Glance:
    title = Text("Every move", "전체 수순")
    moves = Text("Moves", "수순")
    hands = Text("Hands", "손패")
    seat = Text("Whose moves to review", "복기할 자리")
    own_seat = Text("Your seat", "내 시점")
    as_seat = Text("As {seat}", "{seat} 시점")
    previous_fault = Text("Previous mistake", "이전 실수")
    next_fault = Text("Next mistake", "다음 실수")
    fault_of = Text("Mistake {n}/{of}", "실수 {n}/{of}")
    in_doubt = Text(
        "Whether this was right turns on the players' own agreements, so it is not graded.",
        "이 수가 맞았는지는 플레이어들끼리의 약속에 달려 있어서 평가하지 않아요.",
    )
    none_judged = Text(
        "No move from this seat is graded, since the coach cannot read the bidding.",
        "코치가 비딩을 풀이할 수 없어서, 이 자리의 수는 평가하지 않았어요.",
    )
    no_faults_in_the_rest = Text(
        "The coach found no mistake, but could not judge {n:move|moves}.",
        "코치가 찾은 실수는 없지만, {n}수는 평가할 수 없었어요.",
    )
    automatic = Text("Played automatically", "자동으로 낸 카드")
    played_out = Text(
        "Nobody chose this card. It only finished the round, so it is not graded.",
        "직접 고른 것이 아니라 남은 트릭을 마무리하느라 낸 카드라서 평가하지 않아요.",
    )
    led = Text("Led", "선")
    won = Text("Took the trick", "트릭 획득")
