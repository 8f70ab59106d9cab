"""The words of trick-taking, for the glossary page and for a hint that uses them."""

import re
from typing import NamedTuple

from followsuit.core.text import Language, Text


class Term(NamedTuple):
    name: Text
    pattern: Text
    """What gives the term away in a sentence."""
    meaning: Text


def _term(name: str, korean: str, pattern: str, meaning: str, in_korean: str) -> Term:
    korean_pattern = "|".join(re.findall("[가-힣]+(?: [가-힣]+)*", korean))
    return Term(Text(name, korean), Text(rf"\b(?:{pattern})", korean_pattern), Text(meaning, in_korean))


TERMS = (
    _term("Trick", "트릭", "trick", "One card from each player. The strongest card takes it.", "모두가 카드를 한 장씩 내는 한 바퀴예요. 가장 센 카드를 낸 사람이 따요."),
    _term("Suit", "무늬", "suit", "Clubs, diamonds, hearts or spades.", "클로버, 다이아몬드, 하트, 스페이드 네 가지가 있어요."),
    _term("Lead", "첫 카드(리드)", "lead|led\\b", "The first card of a trick. Whoever takes a trick leads to the next.", "트릭에서 맨 먼저 내는 카드예요. 트릭을 딴 사람이 다음 첫 카드를 내요."),
    _term("Follow suit", "같은 무늬(따라 내기)", "follow", "To play a card of the suit led, as you must if you have one.", "첫 카드와 같은 무늬가 손에 있으면 반드시 그 무늬를 내야 해요."),
    _term("Trump", "트럼프(으뜸패)", "trump|ruff", "A suit that beats all others for one round. To trump, or ruff, is to play one when you cannot follow suit.", "그 라운드에서 다른 모든 무늬를 이기는 무늬예요. 첫 카드의 무늬가 손에 없을 때 트럼프를 내는 것을 ‘러프’라고 해요."),
    _term("Out", "남은 카드", "(?:is|are) out\\b", "Not yet played, and not in your own hand.", "아직 나오지 않았고 내 손에도 없는 카드예요."),
    _term("Side suit", "일반 무늬", "side (?:suit|ace)", "Any suit but trump.", "트럼프가 아닌 나머지 무늬예요."),
    _term("Void", "보이드", "void", "No cards in a suit. One card is a singleton, and two a doubleton.", "어떤 무늬가 한 장도 없는 것이에요. 한 장이면 싱글턴, 두 장이면 더블턴이라고 해요."),
    _term("Discard", "버리기", "discard", "To give up a card that is neither of the suit led nor a trump.", "첫 카드의 무늬도 트럼프도 아닌 카드를 내는 것이에요. 그 카드로는 트릭을 딸 수 없어요."),
    _term("Duck", "져 주기", "duck", "To play low so as not to take a trick.", "일부러 낮은 카드를 내서 트릭을 따지 않는 것이에요."),
    _term("Bid", "비딩, 비드", "bid", "A promise, made before play, about the tricks that you will take.", "카드를 내기 전에 몇 트릭을 딸지 약속하는 것이 비딩, 그 약속 하나하나가 비드예요."),
    _term("Dealer", "딜러", "dealer", "The seat that gives out the cards. The role moves left each round.", "카드를 나눠 주는 자리예요. 라운드마다 왼쪽으로 넘어가요."),
    _term("Partner", "짝", "partner", "The player opposite, whose tricks count with yours.", "마주 앉은 같은 편이에요. 둘이 딴 트릭을 합쳐서 계산해요."),
    _term("Bower", "바우어", "bower", "In Euchre, the two top trumps: the jack of trumps (right) and the other jack of its colour (left).", "유커에서 가장 센 두 장이에요. 트럼프 무늬의 잭이 오른쪽 바우어, 같은 색의 다른 잭이 왼쪽 바우어예요."),
    _term("Maker", "메이커", "maker|make it", "In Euchre, whoever chose trump. That side must take three tricks.", "유커에서 트럼프를 정한 사람이에요. 그 팀은 세 트릭 이상 따야 해요."),
    _term("Euchred", "유커당하다", "euchred", "Said of makers who take fewer than three tricks. The other side scores 2.", "메이커 팀이 세 트릭을 채우지 못하는 것이에요. 상대 팀이 2점을 얻어요."),
    _term("Go alone", "혼자 하기", "alone|loner", "In Euchre, to play without your partner, for 4 points if you take every trick.", "유커에서 짝을 쉬게 하고 혼자 겨루는 것이에요. 다섯 트릭을 모두 따면 4점이에요."),
    _term("Next", "넥스트", "“next”", "In Euchre, the other suit of the same colour as the card turned down.", "유커에서 모두 패스해 덮은 카드와 색이 같은 다른 무늬예요."),
    _term("Shoot the moon", "슛 더 문", "moon", "In Hearts, to take every penalty card, which gives 26 to each of the others.", "하트 게임에서 벌점 카드를 혼자 모두 따는 것이에요. 나머지 세 사람이 26점씩 받아요."),
    _term("Nil", "닐", "nil", "In Spades, a bid to take no trick, worth 100 either way.", "스페이드 게임에서 한 트릭도 따지 않겠다는 비딩이에요. 성공하면 100점을 얻고 실패하면 100점을 잃어요."),
    _term("Bag", "백(초과 트릭)", "bag", "In Spades, a trick beyond the bid. Ten of them cost 100.", "스페이드 게임에서 부른 수보다 더 딴 트릭이에요. 열 개가 쌓이면 100점을 잃어요."),
    _term("Contract", "계약", "contract", "The tricks that a side has promised. In Bridge it is the last bid, and means six more than its number.", "한 팀이 따겠다고 약속한 트릭 수예요. 브리지에서는 마지막 비드가 계약이고, 그 숫자에 6을 더한 만큼 따야 해요."),
    _term("Declarer and dummy", "디클레어러, 더미", "declarer|dummy", "In Bridge, declarer plays the contract. Dummy is the partner's hand, which lies face up for declarer to play.", "브리지에서 계약을 플레이하는 사람이 디클레어러예요. 그 짝이 펼쳐 놓은 손패가 더미이고, 더미의 카드도 디클레어러가 내요."),
    _term("High-card points", "하이카드 점수", "points", "A measure of a Bridge hand: ace 4, king 3, queen 2, jack 1.", "브리지에서 손패의 힘을 재는 점수예요. 에이스 4점, 킹 3점, 퀸 2점, 잭 1점이에요."),
    _term("Major and minor", "메이저, 마이너", "major|minor", "In Bridge, hearts and spades are the majors, and score more than the minors, clubs and diamonds.", "브리지에서 하트와 스페이드가 메이저, 클로버와 다이아몬드가 마이너예요. 메이저의 점수가 더 높아요."),
    _term("Balanced", "균형 잡힌 손패(밸런스)", "balanced", "A Bridge hand with no void or singleton, and at most one doubleton.", "브리지에서 모든 무늬가 두 장 이상이고, 두 장뿐인 무늬는 많아야 하나인 손패예요."),
    _term("Forcing", "포싱", "forcing", "Said of a Bridge call that partner must not pass.", "브리지에서 짝이 패스하면 안 되는 콜이에요."),
    _term("Game and slam", "게임 계약, 슬램", "game|slam", "Bridge contracts that earn a bonus. Game is 3NT, four of a major or five of a minor; a slam is six or seven.", "보너스가 붙는 브리지 계약이에요. 3NT, 메이저 4레벨, 마이너 5레벨부터 게임 계약이고 6레벨과 7레벨은 슬램이에요."),
    _term("Double", "더블", "double\\b", "In Bridge, a call that raises the stakes. Early in an auction it usually asks partner to name a suit.", "브리지에서 상대 계약에 걸린 점수를 키우는 콜이에요. 비딩 초반에는 보통 짝에게 무늬를 골라 달라는 뜻이에요."),
    _term("Vulnerable", "벌너러블", "vulnerab", "In Bridge, liable to larger bonuses and larger penalties.", "브리지에서 보너스와 벌점이 모두 커지는 상태예요."),
    _term("Stopper", "스토퍼", "stopper", "A high card that keeps the other side from running its suit at no trump.", "노트럼프에서 상대가 한 무늬로 계속 따는 것을 막아 주는 높은 카드예요."),
    _term("Finesse", "피네스", "finesse", "To try for a trick with a card that is not the highest, hoping that the higher one lies with the seat that has already played.", "가장 높지 않은 카드로 트릭을 노리는 기술이에요. 더 높은 카드가 이미 차례가 지난 상대에게 있으면 성공해요."),
    _term("Mage and fool", "마법사, 광대", "mage|fool", "In Prophecy, cards that may be played at any time. A mage wins and a fool loses.", "예언에서 언제든 낼 수 있는 카드예요. 마법사는 이기고 광대는 져요."),
    _term("Task", "과제", "task", "In Expedition, a card that its owner must win in a trick.", "원정대에서 맡은 사람이 트릭으로 따 와야 하는 카드예요."),
    _term("Signal", "신호", "signal", "In Expedition, a card shown once a mission as your highest, lowest or only one of its suit.", "원정대에서 임무마다 한 번, 내가 가진 한 무늬 중 가장 높거나 가장 낮거나 하나뿐인 카드를 보여 주는 것이에요."),
)


def terms_in(words: str, language: Language) -> list[Term]:
    """The first few terms, which every game needs, if the words use none."""
    found = [term for term in TERMS if re.search(getattr(term.pattern, language), words, re.I)]
    return found or list(TERMS[:5])
