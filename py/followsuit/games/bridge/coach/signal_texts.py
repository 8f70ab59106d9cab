"""What the coach says of the defenders' signals."""

from followsuit.coach.principles import Principle
from followsuit.core.messages import Text


class SignalIdea:
    signals = Principle(Text("Signals", "시그널"), Text("A spot card that cannot win can still speak. On partner's lead or as a discard, high asks for the suit and low does not. On declarer's lead, high shows an even number of cards and low an odd number.", "어차피 못 이길 숫자 카드로 짝에게 신호를 보내요. 짝이 낸 무늬를 따라 내거나 다른 무늬를 버릴 때는 높은 숫자가 ‘이 무늬 좋아요’, 낮은 숫자가 ‘별로예요’라는 뜻이에요. 디클레어러가 낸 무늬에는 짝수 장이면 높은 숫자, 홀수 장이면 낮은 숫자를 내요."))


class Signals:
    encourages = SignalIdea.signals.says("You hold the {honour}, so play the {card}: high before low asks partner to go on with {suit}.", "{honour:이/가} 있으니 {card:을/를} 먼저 내요. 낮은 카드를 두고 높은 숫자부터 내면 {suit:을/를} 계속 내 달라는 신호예요.")
    wants_a_ruff = SignalIdea.signals.says("With only two {suit}, play the higher, the {card}: it asks partner to go on, and you may trump the third round.", "{suit:이/가} 두 장뿐이니 높은 {card:을/를} 먼저 내서 계속 내 달라고 신호해요. 세 번째에는 트럼프로 잡을 수도 있어요.")
    discourages = SignalIdea.signals.says("With no ace, king or queen of {suit} in your hand, play the {card}: a low spot card tells partner not to count on you there.", "내 {suit}에는 에이스, 킹, 퀸이 없으니 가장 낮은 {card:을/를} 내서 기대하지 말라고 신호해요.")
    asks = SignalIdea.signals.says("You hold the {honour}, so throw the {card}: discarding high before low asks partner to lead {suit}.", "{honour:이/가} 있으니 {card:을/를} 먼저 버려요. 낮은 카드를 두고 높은 숫자부터 버리면 {suit:을/를} 내 달라는 신호예요.")
    declines = SignalIdea.signals.says("With no ace or king of {suit} in your hand, throw the {card}: a low discard tells partner to look elsewhere.", "내 {suit}에는 에이스도 킹도 없으니 가장 낮은 {card:을/를} 버려서 이 무늬는 원하지 않는다고 신호해요.")
    even = SignalIdea.signals.says("You have {n} {suit}, so play the {card}: on declarer's lead, high and then low shows partner an even number.", "{suit:이/가} {n}장이니 {card:을/를} 먼저 내요. 디클레어러가 낸 무늬에 높은 것, 낮은 것 순서로 내면 짝수 장이라는 신호예요.")
    odd = SignalIdea.signals.says("You have {n} {suit}, so play the {card}: on declarer's lead, your lowest shows partner an odd number.", "{suit:이/가} {n}장이니 {card:을/를} 내요. 디클레어러가 낸 무늬에 가장 낮은 것부터 내면 홀수 장이라는 신호예요.")
    was_asked = SignalIdea.signals.says("Partner's {signal} looked high, which asks for {suit}, so lead the {card}.", "짝이 낸 {signal:은/는} {suit:을/를} 내 달라는 신호로 보이니 {card:을/를} 내요.")
    was_warned = SignalIdea.signals.says("Partner's {signal} looked low, which discourages {suit}, so try the {card} instead.", "짝이 낸 {signal:은/는} {suit:을/를} 원하지 않는다는 신호로 보이니 대신 {card:을/를} 내요.")


class Suggests:
    liking = Text("Partner's {card} looked high, which encourages {suit}.", "짝이 낸 {card:은/는} {suit:을/를} 원한다는 신호로 보여요.")
    no_liking = Text("Partner's {card} looked low, which discourages {suit}.", "짝이 낸 {card:은/는} {suit:을/를} 원하지 않는다는 신호로 보여요.")
    an_even_number = Text("Partner's {card} looked high, which suggests an even number of {suit} at the start.", "짝이 낸 {card:으로/로} 보아 짝의 {suit:은/는} 처음에 짝수 장이었던 것 같아요.")
    an_odd_number = Text("Partner's {card} looked low, which suggests an odd number of {suit} at the start.", "짝이 낸 {card:으로/로} 보아 짝의 {suit:은/는} 처음에 홀수 장이었던 것 같아요.")
