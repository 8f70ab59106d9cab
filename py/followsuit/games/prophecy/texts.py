"""Prophecy's words."""

from followsuit.core.messages import MoveText, Text


class Refuse:
    name_trump = Text("A mage is turned up, so the dealer must first name a suit as trump.", "펼친 카드가 마법사라서 먼저 딜러가 트럼프로 할 무늬를 정해야 해요.")
    bid_range = Text("A bid in this round is from “bid 0” to “bid {n}”.", "이번 라운드에는 0트릭부터 {n}트릭까지 부를 수 있어요.")
    adds_up = Text("The dealer may not make the bids add up to {n}, the number of tricks.", "딜러는 모두가 부른 수의 합이 트릭 수({n})와 같아지게 부를 수 없어요.")


class Word:
    mages = Text("mages", "마법사")
    mage = Text("mage", "마법사")
    fools = Text("fools", "광대")
    fool = Text("fool", "광대")
    title = Text("Prophecy", "예언")
    tagline = Text("Foretell your wins", "딸 트릭 수 예언하기")
    akin_to = Text("Wizard", "위저드(Wizard)")
    blurb = Text("Foretell exactly how many tricks you will take. Mages win, fools lose, and hands grow every round.", "몇 트릭을 딸지 정확히 맞혀요. 마법사는 이기고 광대는 지며, 라운드마다 손패가 늘어나요.")
    ask_bid = Text("Exactly how many tricks will you take?", "정확히 몇 트릭을 딸까요?")
    ask_trump = Text("Which suit shall be trump?", "어느 무늬를 트럼프로 할까요?")
    call = MoveText("Make {suit} trump", "{suit:을/를} 트럼프로 정하기", Text("made {suit} trump", "{suit:을/를} 트럼프로 정했어요"))
    called = Text("{seat} made {suit} trump.", "{seat:이/가} {suit:을/를} 트럼프로 정했어요.")
    sealed = Text("{seat} bid in secret.", "{seat:이/가} 비공개로 비딩했어요.")
    has_bid = Text("Ready", "비딩 끝")
    none = Text("No suit", "없음")
    round = Text("Round", "라운드")
    bids = Text("Bids", "비딩 합계")
    sheet_bid = Text("Bid {n}", "예언 {n}")
    sheet_won = Text("Won {n}", "획득 {n}")
    overbid = Text("{n} over", "{n} 초과")
    underbid = Text("{n} under", "{n} 부족")
    even = Text("Even", "딱 맞음")
    turned = Text("Turned up for trump", "트럼프를 정한 카드")
    mage_turned = Text("The dealer names trump", "딜러가 트럼프를 정해요")
    fool_turned = Text("No trump this round", "이번에는 트럼프가 없어요")
    goal = Text("The highest total after {n} rounds wins", "{n}라운드 뒤 총점이 가장 높으면 승리")


class Result:
    exact = Text("Just as you foretold", "예언이 맞았어요")
    under = Text("{n:trick|tricks} short", "{n}트릭이 모자랐어요")
    over = Text("{n:trick|tricks} too many", "{n}트릭을 더 땄어요")
    made = Text("You bid {n} and took {n}: 20 for being exact and 10 a trick make {points}.", "{n}트릭을 부르고 그대로 땄어요. 적중 20점에 트릭마다 10점을 더해 {points}점이에요.")
    missed = Text("You bid {bid} and took {took}. At 10 for each trick off, that costs {points}.", "{bid}트릭을 부르고 {took}트릭을 땄어요. 어긋난 트릭마다 10점씩 {points}점을 잃어요.")


class Option:
    players_help = Text("Three play 20 rounds, four 15, five 12 and six 10.", "3명은 20라운드, 4명은 15라운드, 5명은 12라운드, 6명은 10라운드를 해요.")
    uneven = Text("Uneven bids", "합계 맞추기 금지")
    uneven_help = Text("The dealer may not make the bids add up to the tricks, so someone must miss. It does not apply to hidden bids.", "딜러는 비딩의 합이 트릭 수와 같아지게 부를 수 없어서 누군가는 꼭 틀려요. 비공개 비딩에는 적용되지 않아요.")
    hidden = Text("Hidden bids", "비공개 비딩")
    hidden_help = Text("No bid is shown until everyone has bid.", "모두가 비딩을 마친 뒤에 한꺼번에 공개해요.")
    short = Text("Short game", "짧은 게임")
    short_help = Text("Only every second round is played, ending with the one that deals every card.", "손패가 두 장씩 늘어나서 라운드 수가 절반이 돼요. 마지막 라운드에는 카드를 모두 나눠요.")


class Figure:
    exact = Text("Exact bids", "예언 적중")
    too_many = Text("Took too many", "더 딴 라운드")
    too_few = Text("Took too few", "덜 딴 라운드")


class Holds:
    mages = Text("{n:mage|mages}", "마법사 {n}장")
    high_trumps = Text("{n:high trump|high trumps}", "높은 트럼프 {n}장")
    small_trumps = Text("{n:small trump|small trumps}", "낮은 트럼프 {n}장")
    aces = Text("{n:ace|aces}", "에이스 {n}장")
    side_aces = Text("{n:side ace|side aces}", "다른 무늬 에이스 {n}장")
    kings = Text("{n:king|kings}", "킹 {n}장")
    side_kings = Text("{n:side king|side kings}", "다른 무늬 킹 {n}장")
