"""Bridge's words."""

from followsuit.coach.figures import is_a_formality
from followsuit.coach.texts import Basic
from followsuit.core.messages import MoveText, Text
from followsuit.presentation.texts import Rounds


class Refuse:
    too_low = Text(
        "A bid must be higher than the last: a higher level, or the same level in a higher strain (clubs, diamonds, hearts, spades, no trump).",
        "앞의 비드보다 높게 불러야 해요. 레벨이 더 높거나, 같은 레벨이면 클로버, 다이아몬드, 하트, 스페이드, 노트럼프 순서에서 더 뒤여야 해요.",
    )
    double = Text(
        "Only the other side's bid can be doubled, and only once.",
        "더블은 상대 팀의 비드에 한 번만 할 수 있어요.",
    )
    redouble = Text(
        "Only the other side's double can be redoubled.",
        "리더블은 상대 팀이 더블했을 때만 할 수 있어요.",
    )
    not_a_call = Text(
        "A call is “pass”, “double”, “redouble”, or from “bid 1C” to “bid 7NT”.",
        "콜은 패스, 더블, 리더블이나 1레벨부터 7레벨까지의 비드예요.",
    )
    not_a_swing = Text(
        "The play is over. What is due is the board's swing for North and South, from “imps -24” to “imps +24”.",
        "플레이가 끝났어요. 이제 남북 팀 기준의 IMP 득실을 “imps -24”부터 “imps +24” 사이로 적을 차례예요.",
    )
    dummys_turn = Text(
        "It is dummy's turn, so the card must come from dummy.",
        "더미의 차례라서 더미의 카드를 내야 해요.",
    )
    not_dummys_turn = Text(
        "That card is dummy's, and it is not dummy's turn.",
        "그건 더미의 카드인데 지금은 더미의 차례가 아니에요.",
    )


class Word:
    title = Text("Bridge", "브리지")
    tagline = Text("The deepest of all", "가장 깊은 승부")
    blurb = Text(
        "The summit of the family. Describe your hand to your partner in the auction, then play two hands at once.",
        "트릭테이킹의 최고봉이에요. 비딩으로 짝에게 내 패를 알리고, 짝의 패까지 맡아 플레이해요.",
    )
    declarer = Text("Declarer", "디클레어러")
    dummy = Text("Dummy", "더미")
    contract = Text("Contract", "계약")
    doubled = Text("Doubled", "더블 계약")
    redoubled = Text("Redoubled", "리더블 계약")
    board = Text("Board", "보드")
    dealer = Text("Dealer", "딜러")
    points = Text("Your points", "내 패 점수")
    vulnerable = Text("Vulnerable", "벌너러블")
    nobody = Text("Nobody", "없음")
    both = Text("Both", "양쪽")
    below = Text("Part score", "파트스코어")
    chicago = Text("The higher total after four boards wins", "네 보드 뒤 총점이 높은 팀이 승리")
    rubber = Text(
        "Two games end the rubber, and the higher total wins",
        "한 팀이 두 게임을 따면 끝나고 총점이 높은 팀이 승리",
    )
    one_board = Text("One board decides", "한 보드로 승부")


class Boards(Rounds):
    each = Text("Board by board", "보드별 결과")
    thrown_in = Text("Passed out", "모두 패스")
    finish = Text("Finish board", "보드 끝내기")
    next = Text("Next board", "다음 보드")
    round = Text("Board", "보드")
    numbered = Text("Board {n}", "{n}번 보드")
    none_yet = Text("No board has finished yet.", "아직 끝난 보드가 없어요.")
    review = Text("Review board", "보드 복기")
    review_numbered = Text("Review board {n}", "{n}번 보드 복기")
    tap_to_review = Text(
        "Tap a board's number to review it.", "보드 번호를 누르면 복기할 수 있어요."
    )
    unfinished = Text(
        "It holds no more calls or cards, as after a claim.",
        "클레임으로 끝났거나 나머지 진행이 기록되지 않았어요.",
    )
    move = Text("Board {round}: {move}", "{round}번 보드: {move}")
    shared_so_far = Text(
        "The game is not over, so the link and the record hold the {n:board|boards} finished so far.",
        "아직 진행 중인 게임이라 링크와 기록에는 지금까지 끝난 보드 {n}개가 담겨요.",
    )


class Call:
    bid = MoveText(
        "{level} {suit}",
        "{level} {suit}",
        Text("bid {level} {suit}", "{level} {suit:을/를} 불렀어요"),
    )
    no_trump = MoveText(
        "{level} no trump",
        "{level} 노트럼프",
        Text("bid {level} no trump", "{level} 노트럼프를 불렀어요"),
    )
    double = MoveText("Double", "더블", Text("doubled", "더블했어요"))
    redouble = MoveText("Redouble", "리더블", Text("redoubled", "리더블했어요"))
    doubled = Text("{bid} doubled", "{bid} 더블")
    redoubled = Text("{bid} redoubled", "{bid} 리더블")
    said = Text("{seat} called: {call}.", "{seat}의 콜: {call}.")


class Result:
    passed_out = Text("Passed out", "모두 패스")
    no_score = Text("Nobody bid, so nobody scores.", "아무도 비드하지 않아서 점수가 없어요.")
    made = Text("{contract} made", "{contract} 성공")
    over = Text("{contract} made, {n} over", "{contract} 성공, {n}오버")
    down = Text("{contract}, {n} down", "{contract} 실패, {n}다운")
    took = Text(
        "{seat} needed {of} tricks and took {n}.",
        "{seat:이/가} {of}트릭을 따야 했고 {n}트릭을 땄어요.",
    )
    item = Text("{what}: {n} to {side}.", "{what}: {side} {n}점.")


class Match:
    imps = Text("IMPs", "IMP")
    goal = Text("The most IMPs over {n} boards wins", "{n}보드 동안 IMP를 더 많이 딴 팀이 승리")
    waiting = Text("The other table is still playing…", "다른 테이블이 아직 플레이 중이에요…")
    entry = Text("IMPs for North and South: {n}", "남북 팀의 IMP: {n}")
    no_decision = Basic.no_choice.says(
        "This is no decision. It writes down how the two tables compare.",
        "고르는 수가 아니라 두 테이블을 비교한 결과를 적는 절차예요.",
        is_a_formality(),
    )
    swing = Text("{n:IMP|IMPs} to {side}.", "{side:이/가} {n} IMP를 얻었어요.")
    flat = Text("No swing.", "IMP 득실이 없어요.")
    better = Text(
        "Your side did better than the pair with the same cards.",
        "다른 테이블에서 같은 카드를 든 팀보다 잘했어요.",
    )
    worse = Text(
        "The pair with the same cards did better.",
        "다른 테이블에서 같은 카드를 든 팀이 더 잘했어요.",
    )
    level = Text("There was nothing between the two tables.", "두 테이블의 결과가 거의 같아요.")
    figure = Text("{sign}{n:IMP|IMPs}", "{sign}{n} IMP")
    title = Text("Board {n} at both tables", "{n}번 보드, 두 테이블 비교")
    here = Text("This table", "이 테이블")
    other = Text("Other table", "다른 테이블")
    last_board = Text("Last board, other table", "마지막 보드의 다른 테이블")
    counting = Text(
        "A single board counts as won when your side scores its points, whatever the other table did.",
        "한 보드만 한 게임은 다른 테이블의 결과와 상관없이, 우리 팀이 점수를 얻으면 승리로 쳐요.",
    )
    experts = Text("Four Experts", "고수 네 명")
    from_file = Text("From the file", "파일의 기록")
    yours = Text("As played here", "이 게임의 기록")
    dealer = Text("{seat} deals", "딜러: {seat}")
    tricks = Text("{n:trick|tricks}", "{n}트릭")
    no_auction = Text("The file has no auction.", "파일에 비딩이 없어요.")
    difference = Text(
        "The same cards scored {ours} here and {theirs} there, a difference of {n}.",
        "같은 카드로 여기서는 {ours}점, 다른 테이블에서는 {theirs}점을 내서 {n}점 차이예요.",
    )
    as_duplicate = Text(
        "Both tables are scored as duplicate boards, without the rubber's part scores and bonuses.",
        "러버의 파트스코어와 보너스는 빼고, 두 테이블 모두 듀플리케이트 방식으로 계산했어요.",
    )
    stands = Text(
        "The match was scored against another result at that table, and its swing stands.",
        "이 경기는 당시 다른 테이블의 결과로 계산했고, 그때의 IMP가 그대로 유효해요.",
    )
    conditions = Text("Dealer {seat}. Vulnerable: {sides}.", "딜러 {seat}, 벌너러블 {sides}.")
    north_south = Text("N–S", "남북")
    east_west = Text("E–W", "동서")
    stored = Text("Bridge results at the other table", "브리지 다른 테이블의 결과")


SIDES = (Match.north_south, Match.east_west)


class Sum:
    tricks = Text("Tricks bid", "계약한 트릭")
    below = Text("Tricks bid (below the line)", "계약한 트릭(선 아래)")
    overtricks = Text("Overtricks", "오버트릭")
    undertricks = Text("Undertricks", "언더트릭")
    insult = Text("Making it when doubled", "더블 계약 성공")
    part_score = Text("Part-score bonus", "파트스코어 보너스")
    game = Text("Game bonus", "게임 보너스")
    slam = Text("Slam bonus", "슬램 보너스")
    honours = Text("Honours", "아너 보너스")
    rubber = Text("Rubber bonus", "러버 보너스")


class Option:
    scoring = Text("Scoring", "점수 방식")
    scoring_help = Text(
        "Chicago is four boards. A rubber lasts until one side has two games, and part scores add up. One board is scored as in a club. Teams is won in IMPs against Experts who play the same boards at another table.",
        "시카고는 네 보드를 해요. 러버는 한 팀이 두 게임을 딸 때까지 하고 파트스코어가 쌓여요. ‘한 보드’는 클럽 대회 방식으로 계산해요. 팀 경기는 같은 보드를 하는 고수들의 테이블과 비교해 IMP로 승부를 가려요.",
    )
    chicago = Text("Chicago", "시카고")
    rubber = Text("Rubber", "러버")
    duplicate = Text("One board", "한 보드")
    teams = Text("Teams", "팀 경기")
    boards = Text("Boards", "보드 수")
    boards_help = Text("For a team match only.", "팀 경기를 할 때만 적용돼요.")
    vulnerable_help = Text("For a single board only.", "한 보드만 할 때 적용돼요.")
    target_help = Text(
        "Chicago boards are played until one side reaches this total. It takes the place of the scoring above.",
        "한 팀이 이 점수에 이를 때까지 시카고 방식으로 계속해요. 위의 점수 방식보다 우선해요.",
    )
    off = Text("Off", "끔")


class Pbn:
    player = Text("{seat}: {name}", "{seat}: {name}")
    played_in = Text("{contract} by {seat}.", "{seat}의 {contract} 계약.")
    played_there = Text(
        "At the other table: {contract} by {seat}, {n:trick|tricks}.",
        "다른 테이블: {seat}의 {contract} 계약, {n}트릭.",
    )
    passed_there = Text("At the other table: passed out.", "다른 테이블: 모두 패스.")
    recorded = Text(
        "{calls:call|calls} and {cards:card|cards} are recorded.",
        "콜 {calls}개와 카드 {cards}장이 기록되어 있어요.",
    )
    only_auction = Text("The auction is recorded, but no play.", "비딩만 기록되어 있어요.")
    only_play = Text(
        "The record has {cards:card|cards} of the play.",
        "플레이는 카드 {cards}장까지 기록되어 있어요.",
    )
    no_auction = Text(
        "With no auction in the file, stepping through goes straight to the contract.",
        "파일에 비딩이 없어서 기록을 따라가면 곧바로 최종 계약으로 넘어가요.",
    )


class Panel:
    claim = Text("Claim", "클레임")
    auction = Text("Auction", "비딩 내역")
    auction_help = Text("Tap a call to read what it shows.", "콜을 누르면 무슨 뜻인지 알려 줘요.")
    explain = Text("Explain", "뜻 보기")
    explain_help = Text("Explain a call before making it", "콜하기 전에 뜻 보기")
    tap_to_call = Text("Tap it again to make this call.", "이대로 콜하려면 한 번 더 누르세요.")


class File:
    own = Text("My boards", "내 보드")
    open = Text("Open PBN or LIN", "PBN·LIN 열기")
    export = Text("Export PBN", "PBN 내보내기")
    boards = Text("{n:board|boards}", "보드 {n}개")
    list = Text("File: {n:board|boards}", "파일의 보드 {n}개")
    place = Text("Go to a place in the list", "몇 번째 보드로 갈까요?")
    go = Text("Go", "이동")
    earlier = Text("Earlier boards", "앞쪽 보드")
    later = Text("Later boards", "뒤쪽 보드")
    span = Text("{first}–{last} of {n}", "{n}개 중 {first}–{last}")
    result = Text("Recorded result:", "기록된 결과:")
    damaged = Text(
        "The file that was kept cannot be read. Please open it again.",
        "저장해 둔 파일을 읽을 수 없어요. 파일을 다시 열어 주세요.",
    )
    forget = Text("Close these boards", "보드 모두 닫기")
    not_kept = Text(
        "This file is too large to keep, so after a reload you will need to open it again. The board that you play is kept.",
        "파일이 너무 커서 저장해 둘 수 없어요. 새로 고치면 다시 열어야 해요. 플레이하는 보드는 저장돼요.",
    )
    stored = Text("the open file of boards", "열어 둔 보드 파일")
    stored_boards = Text("boards opened from files", "파일에서 연 보드")
    stored_summaries = Text("summaries of your own boards", "내 보드 요약")
    step_through = Text("Step through", "기록 따라가기")
    more_problems = Text("And {n} more.", "이 밖에 {n}개가 더 있어요.")


class Encoding:
    assumed = Text(
        "The file does not give an encoding that fits its letters, so this was assumed. If names look wrong, choose another.",
        "파일에 인코딩 정보가 없거나 맞지 않아서 아래 인코딩으로 읽었어요. 이름이 깨져 보이면 다른 것을 골라 보세요.",
    )
    used = Text(
        "The file was read in this encoding. If names look wrong, choose another.",
        "아래 인코딩으로 읽었어요. 이름이 깨져 보이면 다른 것을 골라 보세요.",
    )
    unfit = Text(
        "No board can be read in that encoding, so nothing has changed.",
        "그 인코딩으로는 보드를 읽을 수 없어서 그대로 두었어요.",
    )
    label = Text("Encoding", "인코딩")
    unicode = Text("Unicode (UTF-8)", "유니코드(UTF-8)")
    western = Text("Western European (Windows-1252)", "서유럽어(Windows-1252)")
    korean = Text("Korean (CP949)", "한국어(CP949)")
    central = Text("Central European (Windows-1250)", "중부 유럽어(Windows-1250)")
    cyrillic = Text("Cyrillic (Windows-1251)", "키릴 문자(Windows-1251)")
    japanese = Text("Japanese (Shift JIS)", "일본어(Shift JIS)")
    simplified = Text("Simplified Chinese (GBK)", "중국어 간체(GBK)")
    traditional = Text("Traditional Chinese (Big5)", "중국어 번체(Big5)")


class Figure:
    contracts = Text("Contracts made", "계약 성공")
    defeats = Text("Contracts defeated", "상대 계약 저지")
    slams = Text("Slams made", "슬램 성공")
