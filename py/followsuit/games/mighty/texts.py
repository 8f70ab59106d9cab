"""Mighty's refusals and the words of its table."""

from followsuit.core.messages import Text

SYNONYMS = {"트럼프": "기루다", "비딩하거나": "공약을 내거나", "비딩": "선거", "비드를": "공약을", "비드": "공약"}
"""A word whose particle or ending would change is listed with it."""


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
    rounds_left = Text("{n:round|rounds} to play", "{n}라운드 남았어요")
    round = Text("Round", "라운드")
    no_trump = Text("no trump", "노기루다")
    bid = Text("{n} {strain}", "{strain} {n}")
    short_no_trump = Text("{n}NT", "노기 {n}")
    contract = Text("Contract", "공약")
    high_bid = Text("High bid", "최고 공약")
    mighty = Text("Mighty", "마이티")
    joker = Text("Joker", "조커")
    joker_call = Text("Joker call", "조커콜")
    trump = Text("Trump", "기루다")
    friend = Text("Friend", "프렌드")
    secret_friend = Text("Secret friend", "숨은 프렌드")
    declarer = Text("Declarer", "주공")
    defender = Text("Defender", "야당")
    alone = Text("Alone", "주공 혼자")
    first_trick = Text("1st trick", "초구")
    none = Text("None", "없음")
    redeal = Text("Redeal", "딜미스")
    points_taken = Text("{n:point card|point cards}", "점수 카드 {n}장")


class Need:
    to_make = Text("To make", "여당 필요")
    to_beat = Text("To beat", "야당 필요")
    exactly = Text("{n}", "{n}장")
    between = Text("{least}–{most}", "{least}~{most}장")
    more = Text("{n:more point|more points}", "{n}장 더")
    more_between = Text("{least} to {most} more points, as far as you can tell", "지금 아는 바로는 {least}장에서 {most}장 더")
    reached = Text("Done", "달성")
    missed = Text("Lost", "실패")


class Marked:
    mighty = Text("the mighty", "마이티")
    mighty_friend = Text("the mighty and the friend card", "마이티이자 프렌드 카드")
    friend = Text("the friend card", "프렌드 카드")
    call = Text("Call", "조커콜")
    call_card = Text("the joker-call card", "조커콜 카드")
    calling = Text("calling the joker", "조커콜")
    led_for = Text("led for {suit}", "부른 무늬는 {suit}")
    weak = Text("Weak", "힘없음")
    powerless = Text("with no power", "힘없는 조커")
    from_kitty = Text("from the kitty", "바닥에서 가져온 카드")


class Stage:
    kitty = Text("The kitty goes to the highest bidder", "바닥 카드는 주공이 가져가요")
    changing = Text("Declarer has taken the kitty", "주공이 바닥 카드를 가져갔어요")
    burying = Text("Declarer buries three cards", "주공이 세 장을 묻어요")
    naming = Text("Declarer names the friend", "주공이 프렌드를 정해요")
    friend_card = Text("Whoever holds this card is the friend", "이 카드를 가진 사람이 프렌드예요")
    first_trick = Text("Whoever wins the first trick is the friend", "초구를 먹는 사람이 프렌드예요")
    no_friend = Text("No friend: one against four", "노프렌드! 주공 혼자 넷을 상대해요")
    you_are_friend = Text("You are the friend, and nobody else knows yet.", "내가 프렌드예요. 아직 아무도 몰라요.")
    you_are_alone = Text("You are alone, and nobody else knows yet.", "프렌드 없이 나 혼자예요. 아직 아무도 몰라요.")
    kitty_held = Text("The kitty held {cards}.", "바닥 카드는 {cards:이에요/예요}.")


class Ask:
    bid = Text("How many of the 20 points will your side take?", "점수 카드 20장 중 몇 장을 공약할까요?")
    higher = Text("Bids of {least} to {most}", "{least}부터 {most}까지의 공약")
    change = Text("With the kitty, keep your contract or raise it?", "바닥 카드를 받았어요. 공약을 바꿀까요?")
    keep = Text("Keep", "그대로")
    bury = Text("Pick three cards to bury. Their points count for you.", "묻을 세 장을 고르세요. 묻은 점수는 여당 몫이에요.")
    bury_these = Text("Bury these", "묻기")
    bury_marked = Text("Bury the marked cards", "표시한 카드 묻기")
    friend = Text("Who will be your friend?", "누구를 프렌드로 부를까요?")
    first_trick = Text("First trick", "초구 프렌드")
    no_friend = Text("No friend", "노프렌드")
    other = Text("Other", "다른")
    other_of = Text("Another card, in {suit}", "{suit}의 다른 카드")
    friend_card = Text("Which card? One of your own leaves you alone.", "어느 카드를 부를까요? 내 카드를 부르면 혼자 해요.")
    joker_suit = Text("Which suit must follow the joker?", "조커로 어느 무늬를 부를까요?")
    call = Text("Call the joker out?", "조커콜을 할까요?")
    do_call = Text("Call the joker", "조커콜")
    just_lead = Text("Just lead it", "그냥 내기")


class Move:
    bid = Text("Bid {bid}", "{bid} 부르기")
    redeal = Text("Ask for a redeal", "딜미스 부르기")
    keep = Text("Keep {bid}", "{bid} 그대로")
    change = Text("Change to {bid}", "{bid:으로/로} 바꾸기")
    bury = Text("Bury the {card}", "{card} 묻기")
    friend = Text("Call the {card} as friend", "{card} 프렌드")
    mighty_friend = Text("Call the mighty as friend", "마이티 프렌드")
    first_trick_friend = Text("Make the first trick's winner the friend", "초구 프렌드")
    no_friend = Text("Play with no friend", "노프렌드")
    lead_joker = Text("Lead the joker for {suit}", "조커 내고 {suit} 부르기")
    call_joker = Text("Call the joker with the {card}", "{card:으로/로} 조커콜")


class Told:
    bid = Text("{seat} bid {bid}.", "{seat:이/가} {bid:을/를} 불렀어요.")
    redeal = Text("{seat} asked for a redeal.", "{seat:이/가} 딜미스를 불렀어요.")
    elected = Text("{seat} won the bidding with {bid}, and took the kitty.", "{seat:이/가} {bid:으로/로} 주공이 되어 바닥 카드를 가져갔어요.")
    kept = Text("{seat} kept the contract of {bid}.", "{seat:이/가} 공약을 {bid} 그대로 정했어요.")
    changed = Text("{seat} changed the contract to {bid}.", "{seat:이/가} 공약을 {bid:으로/로} 바꿨어요.")
    buried = Text("{seat} buried three cards.", "{seat:이/가} 카드 세 장을 묻었어요.")
    friend = Text("{seat} called the {card}: whoever holds it is the friend.", "{seat:이/가} {card} 프렌드를 불렀어요.")
    mighty_friend = Text("{seat} called the mighty, the {card}: whoever holds it is the friend.", "{seat:이/가} 마이티({card}) 프렌드를 불렀어요.")
    first_trick_friend = Text("{seat} chose the winner of the first trick as friend.", "{seat:이/가} 초구 프렌드를 불렀어요.")
    no_friend = Text("{seat} chose to play with no friend.", "{seat:이/가} 노프렌드를 선언했어요.")
    played_mighty = Text("{seat} played the mighty, the {card}.", "{seat:이/가} 마이티인 {card:을/를} 냈어요.")
    led_joker = Text("{seat} led the joker, and named {suit}.", "{seat:이/가} 조커를 내고 {suit:을/를} 불렀어요.")
    called_joker = Text("{seat} called the joker with the {card}.", "{seat:이/가} {card:으로/로} 조커콜을 했어요.")
    revealed = Text("The friend is {seat}!", "프렌드는 {seat:이에요/예요}!")
    alone = Text("No friend: declarer is alone!", "프렌드가 없어요. 주공 혼자예요!")


class Result:
    passed_out = Text("Everyone passed", "모두 패스했어요")
    redealt = Text("Redeal", "딜미스")
    asked_redeal = Text("{seat} had too poor a hand.", "{seat:이/가} 딜미스를 불렀어요.")
    does_not_count = Text("Nobody scores, and the round does not count.", "점수 없이 카드를 다시 돌리고, 라운드 수에도 넣지 않아요.")
    we_made = Text("Contract made!", "여당 승리! 공약을 지켰어요")
    we_failed = Text("Your contract failed", "공약을 못 지켰어요")
    they_made = Text("They made the contract", "여당이 공약을 지켰어요")
    they_failed = Text("You beat the contract!", "야당 승리! 공약을 막았어요")
    we_ran = Text("A run: all 20 points!", "런! 20장을 모두 땄어요")
    they_ran = Text("A run: they took all 20", "여당이 런을 했어요")
    we_back_ran = Text("A back run!", "백런! 야당의 대승이에요")
    they_back_ran = Text("A back run against you", "백런을 당했어요")
    took = Text("{declarer} and {friend} took {n:point|points}, at {bid}.", "주공 {declarer}, 프렌드 {friend}: {bid} 공약에 {n}장을 땄어요.")
    took_alone = Text("{declarer} took {n:point|points} alone, at {bid}.", "주공 {declarer} 혼자 {bid} 공약에 {n}장을 땄어요.")
    buried = Text("That includes {n} buried.", "묻은 점수 카드 {n}장도 들어 있어요.")
    made = Text("Stake: 2 × {above} for bidding above 13, plus {over} taken over the bid, is {n}.", "기본 점수: 13보다 높여 부른 {above}장 × 2 + 더 딴 {over}장 = {n}점.")
    failed = Text("Stake: {n}, one for each point short.", "기본 점수: 모자란 {n}장 = {n}점.")
    run = Text("Doubled for a run, all 20 points: {n}.", "20장을 모두 딴 런이라 두 배: {n}점.")
    back_run = Text("Doubled for a back run, 9 points or fewer: {n}.", "여당이 9장 이하인 백런이라 두 배: {n}점.")
    no_trump = Text("Doubled for no trump: {n}.", "노기루다라 두 배: {n}점.")
    no_friend = Text("Doubled for calling no friend: {n}.", "노프렌드라 두 배: {n}점.")
    shares = Text("Declarer {declarer}, friend {friend}, each defender {defender}.", "주공 {declarer}, 프렌드 {friend}, 야당은 각각 {defender}.")
    shares_alone = Text("Declarer {declarer}, each defender {defender}.", "주공 {declarer}, 야당은 각각 {defender}.")


class Option:
    rounds = Text("Rounds", "라운드 수")
    rounds_help = Text("The highest total after so many wins. A round that is thrown in does not count.", "이만큼 한 뒤 합계가 가장 높은 사람이 이겨요. 딜미스나 모두 패스한 라운드는 세지 않아요.")
    lowest_bid = Text("Lowest bid", "최소 공약")
    lowest_bid_help = Text("The bidding starts from this number. Scoring does not change.", "선거를 이 수부터 시작해요. 점수 계산은 그대로예요.")
    low_no_trump = Text("No trump one lower", "노기루다는 한 장 낮게")
    low_no_trump_help = Text("No trump may be bid from one below the lowest bid: 12, where suits start at 13.", "노기루다는 최소 공약보다 한 장 낮게 부를 수 있어요. 최소 공약이 13이면 12부터예요.")
    last_trick_joker = Text("Joker wins the last trick", "막구 조커 인정")
    last_trick_joker_help = Text("The joker keeps its power on the last trick. It still has none on the first.", "막구에서도 조커가 힘을 잃지 않아요. 초구에서는 여전히 힘이 없어요.")
    mighty_answers_call = Text("The mighty may answer a call", "조커콜에 마이티 내기")
    mighty_answers_call_help = Text("A seat that holds both may play the mighty to a joker call, and keep the joker.", "조커와 마이티를 함께 가졌다면 조커콜에 마이티를 내고 조커를 지킬 수 있어요.")
    three_of_hearts_calls = Text("The three of hearts calls", "하트 3 조커콜")
    three_of_hearts_calls_help = Text("When clubs are trump, the three of hearts calls the joker, in place of the three of spades.", "기루다가 클로버일 때 스페이드 3 대신 하트 3이 조커콜이에요.")
    lone_ten_redeal = Text("Redeal with a lone ten", "10 한 장도 딜미스")
    lone_ten_redeal_help = Text("A hand whose only point card is one ten may also ask for a redeal.", "점수 카드가 10 한 장뿐일 때도 딜미스를 부를 수 있어요.")


class Figure:
    contracts = Text("Made as declarer", "주공으로 공약 달성")
    friendships = Text("Made as friend", "프렌드로 공약 달성")
    defences = Text("Beaten as defender", "야당으로 공약 저지")
    runs = Text("Runs", "런")
    back_runs = Text("Back runs", "백런")
