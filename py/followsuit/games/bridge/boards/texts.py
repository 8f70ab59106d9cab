"""What is said of a file that cannot be read as it stands."""

from followsuit.core.messages import Text


class Fault:
    at_line = Text("Line {line}: {reason:cap}", "{line}번째 줄: {reason}")
    not_bytes = Text(
        "A file must be given as bytes, not as {kind}.",
        "파일은 bytes로 넘겨야 해요. 받은 것: {kind}.",
    )
    too_large = Text(
        "The file is larger than {megabytes} MB. Split it and open the parts.",
        "파일이 {megabytes}MB를 넘어요. 나눠서 열어 주세요.",
    )
    unknown_encoding = Text("The encoding {name} is not known.", "알 수 없는 인코딩이에요: {name}.")
    wrong_encoding = Text(
        "Line {line} of the file is not in the encoding {name}.",
        "파일의 {line}번째 줄은 {name} 인코딩으로 읽을 수 없어요.",
    )
    broken = Text(
        "A tag or a comment is not closed: {text}.", "닫히지 않은 태그나 주석이 있어요: {text}."
    )
    twice = Text("The board has two {tag} tags.", "한 보드에 {tag} 태그가 두 개 있어요.")
    no_deal = Text("The board has no deal.", "보드에 카드 배분(Deal)이 없어요.")
    not_a_seat = Text(
        "{text} is not a seat: N, E, S or W.", "자리는 N, E, S, W 중 하나여야 해요: {text}."
    )
    not_the_dealer = Text(
        "The auction does not start with the dealer.", "비딩이 딜러부터 시작하지 않아요."
    )
    vulnerability = Text(
        "{text} is not a vulnerability: None, NS, EW or All.",
        "Vulnerable은 None, NS, EW, All 중 하나여야 해요: {text}.",
    )
    four_hands = Text(
        "The deal has {n:hand|hands} and needs four.", "손패가 네 개여야 하는데 {n}개예요."
    )
    four_suits = Text(
        "The hand {text} does not have four suits split by dots.",
        "손패가 점으로 나뉜 네 무늬가 아니에요: {text}.",
    )
    card_twice = Text("The deal holds the {card} twice.", "{card:이/가} 두 번 들어 있어요.")
    hand_size = Text(
        "The deal is not whole: {seat} holds {n:card|cards}, not 13.",
        "카드 배분이 온전하지 않아요. {seat} 자리의 카드가 13장이 아니라 {n}장이에요.",
    )
    not_a_card = Text("{text} is not a card.", "카드로 읽을 수 없어요: {text}.")
    not_a_call = Text("{text} is not a call.", "콜로 읽을 수 없어요: {text}.")
    illegal_call = Text(
        "The call {text} is not legal at that point of the auction.",
        "그 시점에 할 수 없는 콜이에요: {text}.",
    )
    contract = Text(
        "The contract {text} cannot be read, or is not the one that was bid.",
        "계약을 읽을 수 없거나 비딩과 달라요: {text}.",
    )
    disagrees = Text(
        "The contract or the declarer is not the one that the auction reaches.",
        "계약이나 디클레어러가 비딩 결과와 달라요.",
    )
    no_contract = Text(
        "Cards are played, but no contract and declarer are given.",
        "플레이는 있는데 계약과 디클레어러가 없어요.",
    )
    not_held = Text(
        "{seat} plays the {card} without holding it.",
        "{seat} 자리에서 손에 없는 {card:을/를} 냈어요.",
    )
    revoke = Text(
        "{seat} plays the {card} though able to follow suit.",
        "{seat} 자리에서 같은 무늬를 낼 수 있는데 {card:을/를} 냈어요.",
    )
    lin_vulnerability = Text(
        "{text} is not a vulnerability: o, n, e or b.",
        "벌너러빌리티는 o, n, e, b 중 하나여야 해요: {text}.",
    )
    no_suit = Text(
        "The hand {text} does not start with a suit: S, H, D or C.",
        "손패는 무늬(S, H, D, C)로 시작해야 해요: {text}.",
    )


class NoBoards:
    empty = Text("This is empty: there is nothing in it to read.", "내용이 비어 있어서 읽을 것이 없어요.")
    in_pbn = Text("This is neither PBN nor a game record.", "PBN도 게임 기록도 아니에요.")
    in_lin = Text(
        "This is neither LIN with a deal in it nor a handviewer link.",
        "카드 배분이 담긴 LIN도, 핸드뷰어 링크도 아니에요.",
    )
    at_all = Text(
        "This is neither PBN nor a game record. BBO’s LIN files and handviewer links open here too.",
        "PBN도 게임 기록도 아니에요. BBO의 LIN 파일과 핸드뷰어 링크도 여기서 열 수 있어요.",
    )
    in_link = Text(
        "This link holds no cards, and links are never fetched. Open it in your browser. If the address becomes a long one with the cards in it, paste that. If not, save the board there as a LIN or PBN file, and open the file here.",
        "이 링크에는 카드가 들어 있지 않고, 여기서는 링크에 접속하지 않아요. 브라우저에서 링크를 열어 보세요. 주소가 카드가 담긴 긴 주소로 바뀌면 그 주소를 붙여 넣고, 그렇지 않으면 거기서 LIN이나 PBN 파일로 저장해서 열어 주세요.",
    )
    for_a_machine = Text(
        "This is a file for a dealing machine ({ending}), which cannot be opened here. Ask your club for the same boards as a PBN file, which its dealing program can save.",
        "딜링 머신용 파일({ending})이라 여기서는 열 수 없어요. 클럽에 같은 보드를 PBN 파일로 달라고 해 보세요. 딜링 프로그램에서 저장할 수 있어요.",
    )
    in_rbn = Text(
        "This is RBN (Richard’s Bridge Notation), which cannot be opened here. Ask for the same boards as a PBN or LIN file.",
        "RBN(Richard’s Bridge Notation) 형식이라 여기서는 열 수 없어요. 같은 보드를 PBN이나 LIN 파일로 받아서 열어 주세요.",
    )


class Assumed:
    on_board = Text("Board {number}: {what:cap}", "보드 {number}: {what}")
    on_boards = Text(
        "Board {number} and {n:other|others}: {what:cap}", "보드 {number} 외 {n}개: {what}"
    )
    on_unnumbered = Text("On {n:board|boards}: {what:cap}", "보드 {n}개: {what}")
    dots = Text(
        "A hand has too many or too few dots. It was read in the only way that deals each card once.",
        "손패에 점이 너무 많거나 모자라요. 카드가 겹치지 않는 유일한 방법으로 읽었어요.",
    )
    suit_letters = Text(
        "The deal has letters or symbols for its suits. Each was taken as the suit of the cards after it.",
        "카드 배분에 무늬 글자나 기호가 들어 있어요. 뒤따르는 카드의 무늬로 읽었어요.",
    )
    comment = Text(
        "A comment is not closed. It was taken to end with its line.",
        "닫히지 않은 주석이 있어요. 그 줄에서 끝나는 것으로 읽었어요.",
    )
    tag = Text(
        "The {tag} tag lacks a quotation mark or a bracket. It was taken to end with its line.",
        "{tag} 태그에 따옴표나 괄호가 빠졌어요. 그 줄에서 끝나는 것으로 읽었어요.",
    )
    by_auction = Text(
        "The file names {named} as declarer. The auction makes it {seat}, and that was used.",
        "파일에 적힌 디클레어러({named})가 비딩과 달라요. 비딩에 따라 {seat:을/를} 디클레어러로 봤어요.",
    )
    by_lead = Text(
        "The file names {named} as both declarer and opening leader, so {seat} was taken as declarer.",
        "디클레어러와 오프닝 리드를 한 사람이 모두 {named:으로/로} 적혀 있어서 {seat:을/를} 디클레어러로 봤어요.",
    )
    first_column = Text(
        "The play does not start with the seat that it names. It was read from the opening leader.",
        "플레이가 파일에 적힌 자리에서 시작하지 않아요. 오프닝 리드를 한 자리부터 읽었어요.",
    )
    in_order = Text(
        "The cards are not listed by seat. They were read in the order of play.",
        "카드가 자리별로 적혀 있지 않아요. 낸 순서대로 적힌 것으로 읽었어요.",
    )
    extra_pass = Text(
        "A pass after the end of the auction was left out.", "비딩이 끝난 뒤의 패스는 뺐어요."
    )
    prose = Text(
        "The text from {text} on was taken as no part of the board.",
        "{text}부터는 보드의 내용이 아닌 것으로 봤어요.",
    )
    row = Text(
        "A row of the traveller does not fit its columns, and was left out.",
        "트래블러에서 열이 맞지 않는 줄은 뺐어요.",
    )
    dealer = Text(
        "No dealer is given. It was taken from the board’s number, or as North if it has none.",
        "딜러가 적혀 있지 않아서 보드 번호에 따라 정했어요. 번호가 없으면 북쪽이에요.",
    )
    vulnerability = Text(
        "No vulnerability is given. It was taken from the board’s number, or as nobody if it has none.",
        "벌너러빌리티가 적혀 있지 않아서 보드 번호에 따라 정했어요. 번호가 없으면 양쪽 다 넌벌이에요.",
    )
    cut_short = Text(
        "The record breaks off in the middle of a call or a card. It was read up to there.",
        "기록이 콜이나 카드 중간에서 끊겼어요. 거기까지만 읽었어요.",
    )
    claim = Text(
        "The claim, {text}, does not fit the tricks that were played, and was left out.",
        "클레임({text})이 플레이된 트릭과 맞지 않아서 뺐어요.",
    )
    listed_tricks = Text(
        "The play or the claim gives other tricks than the list of results, {text}. The list was used.",
        "플레이나 클레임의 트릭 수가 결과 목록({text})과 달라요. 결과 목록을 따랐어요.",
    )
    listed_contract = Text(
        "The list of results has {text}, which the auction does not reach. The auction was used.",
        "결과 목록의 계약({text})이 비딩과 달라요. 비딩을 따랐어요.",
    )
    auction_dropped = Text(
        "The auction breaks off before the contract in the list of results, {text}, and was left out.",
        "비딩이 결과 목록의 계약({text})에 이르기 전에 끊겨서 뺐어요.",
    )
