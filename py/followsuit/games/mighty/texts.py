"""Mighty's refusals and the words of its table."""

from followsuit.core.messages import Text


class Refuse:
    bidding = Text("The bidding is not over, so bid or pass.", "아직 선거 중이에요. 공약을 내거나 패스하세요.")
    changing = Text("Declarer must first keep the contract or raise it.", "주공은 먼저 공약을 그대로 할지 바꿀지 정해야 해요.")
    burying = Text("Declarer must now bury three cards.", "이제 주공이 카드 세 장을 묻어야 해요.")
    naming = Text("Declarer must now name the friend.", "이제 주공이 프렌드를 정해야 해요.")
    playing = Text("The contract and the friend are settled, so a card must be played.", "공약과 프렌드가 정해졌으니 카드를 내야 해요.")
    redeal_too_late = Text("A redeal may be asked for only at your first turn.", "딜미스는 첫 차례에만 부를 수 있어요.")
    has_points = Text("A redeal is for a hand with no point card.", "딜미스는 점수 카드가 한 장도 없을 때만 부를 수 있어요.")
    more_than_a_ten = Text("A redeal is for a hand with no point card, or just one ten.", "딜미스는 점수 카드가 없거나 10 한 장뿐일 때만 부를 수 있어요.")
    too_low = Text("The lowest bid is {n}.", "공약은 {n}부터 낼 수 있어요.")
    must_outbid = Text("The bid stands at {n}. Go higher, or bid no trump at the same number.", "지금 공약은 {n:이에요/예요}. 더 높이 부르거나, 같은 수의 노기루다를 불러야 해요.")
    must_outbid_no_trump = Text("The bid stands at {n} no trump, which only a higher number beats.", "지금 공약은 노기루다 {n:이라서/라서} 더 높은 수를 불러야 해요.")
    another_suit = Text("A change to another suit costs two points, so bid {n} or more.", "기루다를 다른 무늬로 바꾸려면 두 장을 올려 {n} 이상을 불러야 해요.")
    too_high_to_change = Text("A change to another suit costs two points, and no bid goes past 20.", "기루다를 다른 무늬로 바꾸려면 두 장을 올려야 하는데, 공약은 20을 넘을 수 없어요.")
    must_raise = Text("A new contract must be higher than {n}.", "새 공약은 {n}보다 높아야 해요.")
    joker_is_called = Text("The joker is called, so you must play it.", "조커콜이 나왔으니 조커를 내야 해요.")
    joker_or_mighty = Text("The joker is called, so you must play it or the mighty.", "조커콜이 나왔으니 조커나 마이티를 내야 해요.")
    no_trump_lead = Text("The first trick may not be led with a trump, unless you hold nothing else.", "초구에는 기루다를 낼 수 없어요. 손에 기루다만 있을 때는 예외예요.")
    mighty_follows = Text("{suit} were led, and the mighty is your only one. It counts as a card of its suit.", "첫 카드가 {suit}인데 그 무늬는 마이티뿐이에요. 마이티도 제 무늬의 카드로 치니 따라 내야 해요.")
    joker_named = Text("The joker was led for {suit}, so you must follow with that suit.", "조커를 내면서 {suit:을/를} 불렀으니 그 무늬를 내야 해요.")
    only_when_led = Text("A suit is named, or the joker called, only by the card that leads.", "무늬를 부르거나 조커콜을 하는 것은 선일 때만 돼요.")
    name_a_suit = Text("A joker that is led names the suit to follow, as in “JK S”.", "조커를 선으로 낼 때는 “JK S”처럼 따라 낼 무늬를 불러야 해요.")
    cannot_call_now = Text("The joker may be called only on tricks 2 to 9, and while it has not been played.", "조커콜은 초구와 막구가 아닐 때, 조커가 아직 안 나왔을 때만 할 수 있어요.")
    not_the_call_card = Text("Only the {card} calls the joker in this round.", "이번 라운드의 조커콜 카드는 {card:이에요/예요}.")


class Word:
    title = Text("Mighty", "마이티")
    tagline = Text("Five players, and one secret friend", "다섯 명 가운데 숨은 프렌드 한 명")
    blurb = Text("Korea's own card game. Win the bidding, name a secret friend, and take the points that you promised.", "한국에서 태어난 카드 게임. 선거에서 이기고, 숨은 프렌드와 함께 공약을 지켜요.")
    goal = Text("Highest score after {n} rounds", "{n}라운드 뒤 최고 점수가 승리")
