"""The words of claims, and of what could have been made."""

from followsuit.core.messages import Text


class Claimed:
    holds = Text(
        "The claim holds: the rest are yours however the cards lie.",
        "클레임이 인정됐어요. 카드가 어떻게 나뉘어 있어도 남은 트릭을 모두 따요.",
    )
    holds_for = Text(
        "The claim holds for {n} of the last {of} tricks, and they were played out.",
        "남은 {of}트릭 중 {n}트릭 클레임이 인정되어 끝까지 자동으로 진행했어요.",
    )
    conceded = Text(
        "You gave up the rest, and they were played out.",
        "남은 트릭을 포기해서 끝까지 자동으로 진행했어요.",
    )
    title = Text("Not sure of all {n} tricks", "남은 {n}트릭이 다 확실하지는 않아요")
    could_lie = Text(
        "If the hidden cards lay like this, the other side could take {n:trick|tricks} whatever you did.",
        "안 보이는 카드가 이렇게 나뉘어 있다면, 어떻게 해도 상대가 {n}트릭을 딸 수 있어요.",
    )
    imagined = Text(
        "This example is made from what you have seen, and not from the real hands.",
        "실제 손패를 본 것이 아니라, 지금까지 보인 카드만으로 만든 예시예요.",
    )
    needs_a_guess = Text(
        "Whichever line you take, some lie of the hidden cards defeats it.",
        "어느 방법을 택해도, 안 보이는 카드의 분포에 따라 실패할 수 있어요.",
    )
    needs_help = Text(
        "That depends on how the hidden cards lie, or on what your partner plays.",
        "안 보이는 카드의 분포나 짝의 플레이에 따라 결과가 달라져요.",
    )
    too_long = Text(
        "There are still too many lines to check them all, and none so far is sure.",
        "아직 경우의 수가 너무 많아 다 따져 보지 못했고, 따져 본 것 중에는 확실한 방법이 없어요.",
    )
    counting = Text("Counting the sure tricks…", "확실한 트릭을 세고 있어요…")
    sure = Text(
        "You are sure of {n} more, which gives",
        "{n}트릭은 더 확실히 딸 수 있어요. 그때의 결과:",
    )
    none_sure = Text(
        "No sure trick was found. Taking none gives",
        "확실한 트릭은 찾지 못했어요. 하나도 못 딸 때의 결과:",
    )
    claim_some = Text("Claim {n:trick|tricks}", "{n}트릭 클레임")
    concede = Text("Give up the rest", "남은 트릭 포기")
    play_on = Text("Play on", "계속 플레이")


class Open:
    title = Text("What could have been made", "만들 수 있었던 계약")
    short = Text("Open hands", "더블 더미")
    working = Text("Working it out…", "계산하고 있어요…")
    par = Text("Par", "파(Par)")
    par_score = Text("Par {score}", "파 {score}")
    here = Text("Played", "실제")
    table = Text(
        "The highest contract that each seat makes as declarer, and its tricks, when all four hands are open and nobody errs.",
        "네 손패를 모두 보고 최선으로 플레이할 때(더블 더미), 각 자리가 디클레어러로 만들 수 있는 가장 높은 계약과 트릭 수예요.",
    )
    makes = Text("{contract}, {n:trick|tricks}", "{contract}, {n}트릭")
    makes_nothing = Text("No contract, {n:trick|tricks}", "가능한 계약 없음, {n}트릭")
    no_trump = Text("No trump", "노트럼프")
    par_help = Text(
        "Par is where the bidding would end if both sides saw every card. Scores are for {side}, as a duplicate board.",
        "파는 양쪽이 모든 카드를 보고 비딩할 때의 결과예요. 점수는 {side} 기준이고 듀플리케이트 방식으로 계산했어요.",
    )
    sacrifice = Text(
        "Here it is a sacrifice: going down doubled costs less than the other side's contract.",
        "이 보드의 파는 새크리파이스예요. 더블을 맞고 다운되는 편이 상대 계약을 내주는 것보다 손해가 적어요.",
    )
    slips = Text("Where a trick changed hands", "트릭의 주인이 바뀐 카드")
    no_slips = Text(
        "Nowhere: every card was as good as any with open hands.",
        "없어요. 모든 카드가 더블 더미로도 최선이었어요.",
    )
    slips_help = Text(
        "Open hands see what no player could, so these are not the coach's grades. Tap one to review it.",
        "더블 더미는 플레이어가 볼 수 없는 카드까지 보기 때문에 코치의 평가와는 달라요. 누르면 그 장면을 복기해요.",
    )
    recorded = Text("The record stops after {n:card|cards}.", "기록은 카드 {n}장까지만 있어요.")
    trick = Text("Trick {n}", "{n}번째 트릭")
    change = Text(
        "from {before} tricks for declarer to {after}",
        "디클레어러 {before}트릭에서 {after}트릭으로",
    )
    no_fault = Text("No mistake on what the player knew", "당시 정보로는 실수가 아니에요")
    fault = Text("The coach also calls it a mistake", "코치도 실수로 봐요")
    grading = Text("The coach is looking at it…", "코치가 살펴보고 있어요…")
    ungraded = Text("The coach gives it no grade", "코치가 평가하지 않은 카드예요")
    played_out = Text("Played automatically, so not graded", "자동으로 나간 카드라 평가하지 않아요")
    flag = Text("Costs a trick with open hands", "더블 더미로는 트릭 손해")
    any_card = Text("any card", "어느 카드든")
    declarer_takes = Text("Declarer takes {n:trick|tricks}", "디클레어러 {n}트릭")
    cost = Text(
        "With open hands it cost {n:trick|tricks}.",
        "더블 더미로는 {n}트릭 손해예요.",
    )
    but_right = Text(
        "But it was right on what the player knew.",
        "하지만 당시 알 수 있던 정보로는 옳은 선택이었어요.",
    )
    but_fine = Text(
        "But it was reasonable on what the player knew.",
        "하지만 당시 알 수 있던 정보로는 괜찮은 선택이었어요.",
    )
    unpunished = Text(
        "As the cards lay, it gave nothing away against the best play.",
        "실제 카드 분포에서는, 서로 최선으로 플레이하면 이 카드로 잃는 트릭이 없었어요.",
    )
    from_here = Text(
        "With the best play from here, declarer ends with {n:trick|tricks}.",
        "여기서부터 서로 최선으로 플레이하면 디클레어러는 모두 {n}트릭을 따요.",
    )
