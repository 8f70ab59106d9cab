"""Words that go into the blanks of Bridge's sentences, and its scales and results."""

from followsuit.core.messages import Text


class Noun:
    a_pass = Text("a pass", "패스")
    a_double = Text("a double", "더블")
    a_redouble = Text("a redouble", "리더블")
    dummy = Text("dummy", "더미")
    declarers_hand = Text("declarer's hand", "디클레어러 쪽")
    imps = Text("{n} IMPs", "{n} IMP")


class Quality:
    """What a rule of the book may ask for, beside points and lengths."""

    even_shape = Text("an even enough shape", "분포의 균형")
    stoppers = Text("a stopper in a suit of theirs", "상대 무늬의 스토퍼")
    fourth_stopper = Text("a stopper in the fourth suit", "네 번째 무늬의 스토퍼")
    good_suit = Text("good enough honours in the suit", "그 무늬의 높은 카드")
    takeout_shape = Text("the shape for takeout", "테이크아웃에 맞는 분포")
    opening = Text("the strength to open", "오프닝할 힘")
    control = Text("the ace of that suit or a void in it", "그 무늬의 에이스나 보이드")
    maximum = Text("any points to spare", "여유 점수")
    major = Text("a four-card major", "4장짜리 메이저")


class Outcome:
    make = Text("make the contract", "계약에 성공할")
    defeat = Text("defeat the contract", "계약을 깰")
    of_calls = Text("How well each call describes your hand, with the system's call at 0", "각 콜이 내 패에 맞는 정도(약속대로의 콜이 0)")
    of_weighed_calls = Text("IMPs on average beside the system's call, on hands that fit the auction. A call that would mislead partner is marked down instead", "비딩에 맞는 패들에서 약속대로의 콜보다 평균적으로 더 얻는 IMP(짝이 오해할 콜은 대신 감점한 값)")
    of_cards = Text("Your side's tricks on average, with half a trick more for winning the contract", "우리 팀이 평균적으로 따는 트릭(계약 승부에서 이기면 0.5를 더한 값)")
    passed_out = Text("the board is passed out", "모두 패스해서 점수가 없어요")
    ours = Text("it is {ending}, and your side scores {n}", "{ending:으로/로} 우리 팀이 {n}점을 얻어요")
    theirs = Text("it is {ending}, and they score {n}", "{ending:으로/로} 상대 팀이 {n}점을 얻어요")
