"""Words that every game shares."""

from .text import Text


class Name:
    clubs = Text("clubs", "클로버")
    diamonds = Text("diamonds", "다이아몬드")
    hearts = Text("hearts", "하트")
    spades = Text("spades", "스페이드")
    club = Text("club", "클로버")
    diamond = Text("diamond", "다이아몬드")
    heart = Text("heart", "하트")
    spade = Text("spade", "스페이드")
    joker = Text("joker", "조커")
    jack = Text("jack", "잭")
    queen = Text("queen", "퀸")
    king = Text("king", "킹")
    ace = Text("ace", "에이스")
    card = Text("{rank} of {suit}", "{suit} {rank}")
    the_card = Text("the {card}", "{card}")
    you = Text("you", "나")
    south = Text("South", "남쪽")
    west = Text("West", "서쪽")
    north = Text("North", "북쪽")
    east = Text("East", "동쪽")
    your_side = Text("your side", "우리 팀")
    other_side = Text("the other side", "상대 팀")
    us = Text("Us", "우리")
    them = Text("Them", "상대")


class Talk:
    just = Text("{words}", "{words}")
    play = Text("Play the {card}", "{card} 내기")
    played = Text("{seat} played the {card}.", "{seat:이/가} {card:을/를} 냈어요.")
    tricks_taken = Text("{n:trick|tricks} taken", "{n}트릭 땀")
    trump = Text("Trump", "트럼프")
    first_to = Text("First to {target}", "{target}점 먼저 내기")
    target = Text("Points to win", "목표 점수")
    target_help = Text(
        "The first side to reach this score wins the game.", "이 점수에 먼저 닿는 팀이 이겨요."
    )


class Refuse:
    game_over = Text("The game is over, so no move can be made.", "게임이 끝나서 더 둘 수 없어요.")
    not_a_move = Text(
        "{move} is not a move here. The legal moves are: {legal}.",
        "지금 둘 수 없는 수예요: {move}. 둘 수 있는 수: {legal}.",
    )
    not_in_hand = Text(
        "The {card} ({text}) is not in your hand.", "{card:은/는} 손에 없는 카드예요({text})."
    )
    must_follow = Text(
        "{suit} were led, so you must follow suit with {cards}.",
        "첫 카드가 {suit:이라서/라서} 같은 무늬인 {cards:을/를} 내야 해요.",
    )
    must_follow_either = Text(
        "{suit} were led, so you must follow suit with the {first} or the {second}.",
        "첫 카드가 {suit:이라서/라서} 같은 무늬인 {first:이나/나} {second:을/를} 내야 해요.",
    )
    must_follow_suit = Text(
        "{suit} were led and you still hold {suit}, so you must follow suit.",
        "첫 카드가 {suit:이라서/라서} 손에 있는 {suit:을/를} 내야 해요.",
    )
    not_a_card = Text(
        "{text} is not a card. Write the rank, then the suit: JH, TS, 9C.",
        "카드로 읽을 수 없어요: {text}. JH, TS, 9C처럼 숫자 다음에 무늬를 쓰세요.",
    )
    not_your_turn = Text(
        "This seat has no move to make in this view: it is not its turn.",
        "이 자리의 차례가 아니라서 고를 수가 없어요.",
    )
    not_a_view = Text(
        "A player needs a view, from state.view(seat), and not a {kind}.",
        "state.view(seat)로 얻은 뷰가 필요해요. 받은 것: {kind}.",
    )
    not_a_state = Text(
        "A record is made of a state, from new_game, and not of a {kind}.",
        "new_game으로 만든 상태가 필요해요. 받은 것: {kind}.",
    )
    unknown_game = Text(
        "Unknown game {name}. Choose from: {known}.",
        "없는 게임이에요: {name}. 고를 수 있는 게임: {known}.",
    )
    unknown_level = Text(
        "Unknown level {name}. Choose from: {known}.",
        "없는 난이도예요: {name}. 고를 수 있는 난이도: {known}.",
    )
    unknown_option = Text(
        "Unknown option {name}. Choose from: {known}.",
        "없는 규칙이에요: {name}. 고를 수 있는 규칙: {known}.",
    )
    option_twice = Text("The option {name} is given twice.", "규칙이 두 번 적혀 있어요: {name}.")
    option_value = Text(
        "The option {name} cannot be {value}. Choose from: {known}.",
        "{name} 규칙에 쓸 수 없는 값이에요: {value}. 쓸 수 있는 값: {known}.",
    )
    options_type = Text(
        "The options must be a mapping of names to values, not {value}.",
        "규칙은 이름과 값의 쌍이어야 해요. 받은 것: {value}.",
    )
    out_of_range = Text(
        "The {what} must be a whole number from {low} to {high}, not {value}.",
        "{what:은/는} {low}부터 {high}까지의 정수여야 해요. 받은 것: {value}.",
    )
    layout_type = Text(
        "The layout must be text, not {value}.", "카드 배치는 글자로 적어야 해요. 받은 것: {value}."
    )
    layout_parts = Text(
        "The layout needs {seats} hands and then any undealt cards, split by “/”, but it has {n:part|parts}.",
        "카드 배치에는 손패 {seats}개와 남은 카드를 “/”로 나눠 적어야 하는데, {n}묶음이 적혀 있어요.",
    )
    layout_foreign = Text(
        "The layout holds {card}, which is not in this game's deck.",
        "이 게임에서 쓰지 않는 카드가 배치에 있어요: {card}.",
    )
    layout_twice = Text(
        "The layout holds {card} twice.", "배치에 같은 카드가 두 번 있어요: {card}."
    )
    layout_hand = Text(
        "In the layout, seat {seat} holds {n:card|cards} but must hold {size}.",
        "배치에서 {seat}번 자리의 카드는 {size}장이어야 하는데 {n}장이에요.",
    )
    layout_missing = Text("The layout is missing {cards}.", "배치에 빠진 카드가 있어요: {cards}.")
    scores_shape = Text(
        "The scores must be {seats} whole numbers, one a seat, not {value}.",
        "점수는 자리마다 하나씩 정수 {seats}개여야 해요. 받은 것: {value}.",
    )
    scores_differ = Text(
        "Partners must have the same score, but the scores are {value}.",
        "짝끼리는 점수가 같아야 해요. 받은 것: {value}.",
    )
    scores_final = Text(
        "With the scores {value} the game is already over.", "이미 게임이 끝난 점수예요: {value}."
    )
    record_type = Text(
        "A record must be text, not {kind}.", "기록은 글자여야 해요. 받은 것: {kind}."
    )
    record_long = Text(
        "The record is longer than {limit} characters, which no real game is.",
        "기록이 {limit}자를 넘어요. 실제 게임의 기록은 이렇게 길지 않아요.",
    )
    record_header = Text(
        "This is not a game record: it does not start with “Follow Suit record”.",
        "게임 기록이 아니에요. 첫 줄이 “Follow Suit record”로 시작하지 않아요.",
    )
    record_newer = Text(
        "The record has format version {version}, and this release reads version {known}. Update Follow Suit to open it.",
        "기록의 형식 버전은 {version}인데 지금은 버전 {known}만 읽을 수 있어요. Follow Suit를 업데이트해 주세요.",
    )
    record_cut = Text(
        "The record is cut short, or has text after it: its last line is not “end”.",
        "기록이 중간에 잘렸거나 뒤에 다른 글이 붙어 있어요. 마지막 줄이 “end”가 아니에요.",
    )
    record_line = Text(
        "Line {line} of the record cannot be read: {text}.",
        "기록의 {line}번째 줄을 읽을 수 없어요: {text}.",
    )
    record_lacks = Text("The record has no “{field}” line.", "기록에 “{field}” 줄이 없어요.")
    record_round = Text(
        "Line {line} of the record is marked {text}, but the game is in round {round} there.",
        "기록의 {line}번째 줄은 {text}인데, 그 시점의 게임은 {round}라운드예요.",
    )
    record_move = Text(
        "Line {line} of the record has the illegal move {move}. {reason:cap}",
        "기록의 {line}번째 줄에 규칙에 어긋난 수가 있어요: {move}. {reason}",
    )
    record_count = Text(
        "The record should hold {expected} moves but holds {found}.",
        "기록에는 수가 {expected}개 있어야 하는데 {found}개가 있어요.",
    )


class Argument:
    deal = Text("deal number", "판 번호")
    dealer = Text("dealer", "딜러 자리")
    round = Text("round", "라운드")
    seat = Text("seat", "자리")
    score = Text("score", "점수")
