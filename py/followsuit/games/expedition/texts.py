"""Expedition's words."""

from followsuit.core.messages import MoveText, Text


class Refuse:
    picking = Text("No card can be played until every task has been taken.", "과제를 모두 나눠 가져야 카드를 낼 수 있어요.")
    calling = Text("First choose whether to set out or make a distress call.", "먼저 그대로 출발할지, 조난 신호를 보낼지 정하세요.")
    star_given = Text("A star cannot be passed.", "별은 넘길 수 없어요.")
    signalling = Text("First choose a signal, or No signal. Cards are played after that.", "먼저 신호를 보낼지 정하세요. 카드는 그다음에 내요.")
    not_signalling = Text("A seat may signal once a mission, when it is asked between tricks.", "신호는 임무마다 한 번, 트릭 사이에 차례가 왔을 때만 보낼 수 있어요.")
    star_signal = Text("A star cannot be signalled.", "별 카드로는 신호를 보낼 수 없어요.")
    middle_card = Text("The {card} is not your highest, lowest or only card of its suit.", "{card:은/는} 내가 가진 그 무늬 중 가장 높지도, 가장 낮지도, 유일하지도 않아요.")
    no_such_task = Text("The {card} is not among the tasks that are left.", "{card:은/는} 남아 있는 과제가 아니에요.")


class Word:
    stars = Text("stars", "별")
    star = Text("star", "별")
    title = Text("Expedition", "원정대")
    tagline = Text("All win together", "모두가 한 팀")
    akin_to = Text("The Crew", "더 크루(The Crew)")
    blurb = Text("Everyone is on one side. Steer the right cards to the right people, almost without a word, through 40 missions and beyond.", "모두가 한 팀이에요. 말 대신 눈치로 손발을 맞춰, 저마다 맡은 카드를 따내며 40개 임무와 그 너머에 도전해요.")
    goal = Text("Everyone wins or loses together", "모두 함께 이기고 함께 져요")
    captain = Text("Captain", "대장")
    tasks = Text("Tasks", "과제")
    ones = Text("Won with a 1", "1로 딴 트릭")
    task = Text("task: {card}", "{card} 과제")
    task_short = Text("Task", "과제")
    task_of = Text("a task for {seat}", "과제 담당: {seat}")
    marked_task = Text("task: {card}, {mark}", "{card} 과제, {mark}")
    done = Text("{task}, done", "{task}, 완료")
    lost = Text("{task}, lost", "{task}, 실패")
    numbered = Text("number {n} of all tasks", "전체 과제 중 {n}번째")
    arrow = Text("number {n} of the arrow tasks", "화살표 과제 중 {n}번째")
    last = Text("Last", "끝")
    received = Text("passed to you", "받은 카드")
    signal = Text("signal: {what}", "신호: {what}")
    signal_button = Text("Signal", "신호")
    played = Text("{what}, since played", "{what}, 이미 냄")
    highest = Text("the {card} is the highest of its suit in the hand", "손에 든 그 무늬 중 {card:이/가} 가장 높음")
    lowest = Text("the {card} is the lowest of its suit in the hand", "손에 든 그 무늬 중 {card:이/가} 가장 낮음")
    only = Text("the {card} is the only one of its suit in the hand", "손에 든 그 무늬는 {card} 한 장뿐")
    unmarked = Text("the {card} is in the hand", "손에 {card:이/가} 있음")
    highest_short = Text("High", "최고")
    lowest_short = Text("Low", "최저")
    only_short = Text("Only", "유일")
    unmarked_short = Text("Held", "있음")
    percent = Text("{n} percentage points", "성공 확률 {n}%p")


class Prompt:
    picking = Text("Take a task. You must win the trick that holds its card.", "과제를 고르세요. 그 카드가 든 트릭을 내가 따야 해요.")
    calling = Text("Set out, or make a distress call? If you call, all pass a card, and it adds an attempt.", "출발할까요? 조난 신호를 보내면 모두 카드를 한 장씩 넘기고 시도 횟수가 1 늘어요.")
    giving = Text("Choose a card to pass to {seat}.", "{seat}에게 넘길 카드를 한 장 고르세요.")
    signalling = Text("Show the crew one card? Once a mission.", "카드 한 장을 보여 줄까요? 임무마다 한 번이에요.")
    signal_soon = Text("You will be asked as soon as you may signal.", "신호를 보낼 수 있게 되면 바로 물어볼게요.")


class Move:
    take = MoveText("Take the {card} as your task", "{card} 과제 맡기", Text("took {card} as a task", "{card} 과제를 맡았어요"))
    take_task = Text("Take the {task}", "{task} 맡기")
    took = Text("{seat} took the {card} as a task.", "{seat:이/가} {card} 과제를 맡았어요.")
    set_out = MoveText("Set out", "출발", Text("chose to set out", "그냥 출발했어요"))
    sets_out = Text("The crew sets out.", "원정대가 출발해요.")
    distress_left = MoveText("Make a distress call, passing left", "조난 신호를 보내고 왼쪽으로 넘기기", Text("made a distress call, passing left", "조난 신호를 보내 왼쪽으로 넘겼어요"))
    distress_right = MoveText("Make a distress call, passing right", "조난 신호를 보내고 오른쪽으로 넘기기", Text("made a distress call, passing right", "조난 신호를 보내 오른쪽으로 넘겼어요"))
    left_short = Text("Distress: left", "조난: 왼쪽")
    right_short = Text("Distress: right", "조난: 오른쪽")
    called = Text("A distress call: everyone passes one card.", "조난 신호예요. 모두 카드를 한 장씩 넘겨요.")
    give = MoveText("Pass the {card}", "{card} 넘기기", Text("passed {card}", "{card:을/를} 넘겼어요"))
    hand_over = Text("Pass the card", "카드 넘기기")
    gave = Text("{seat} chose a card to pass.", "{seat:이/가} 넘길 카드를 골랐어요.")
    signal = MoveText("Signal the {card}", "{card:으로/로} 신호 보내기", Text("signalled {card}", "{card:으로/로} 신호를 보냈어요"))
    no_signal = MoveText("No signal", "신호 안 함", Text("gave no signal", "신호를 안 보냈어요"))
    signalled = Text("{seat} signalled with the {card}.", "{seat:이/가} {card:으로/로} 신호를 보냈어요.")


class Term:
    tasks = Text("{n:task|tasks}.", "과제 {n}개.")
    first_key = Text("Win #1 before any other task.", "#1 과제를 맨 먼저 따요.")
    numbers_key = Text("Win #1 to #{n} first, in order.", "#1부터 #{n}까지 먼저 순서대로 따요.")
    arrows_key = Text("Win {marks} in that order.", "{marks} 순서로 따요.")
    last_key = Text("Win “Last” after all the others.", "“끝” 과제는 맨 마지막에 따요.")
    first = Text("One must be done first.", "하나는 맨 먼저.")
    numbers = Text("The first {n} go in order.", "처음 {n}개는 번호 순서대로.")
    arrows = Text("{n} follow arrows.", "{n}개는 화살표 순서대로.")
    last = Text("One must be done last.", "하나는 맨 마지막에.")
    captains_left = Text("the seat on the captain's left", "대장의 왼쪽 사람")
    no_trick = Text("{seat} must take no trick.", "{seat:은/는} 트릭을 하나도 따면 안 돼요.")
    ones = Text("Win {n:trick|tricks} with a 1 (not a star).", "숫자 1(별 제외)로 트릭을 {n}번 따세요.")
    every_star = Text("Each of the four stars must win a trick.", "별 네 장이 각각 트릭을 따야 해요.")
    everyone = Text("Everyone must take a trick.", "모두가 한 트릭 이상 따야 해요.")
    no_stars = Text("No trick may be won with a star.", "별 카드로 트릭을 따면 안 돼요.")
    relay = Text("Nobody may take two tricks running.", "한 사람이 두 트릭을 연달아 따면 안 돼요.")
    deadline = Text("Finish within {n} tricks.", "{n}트릭 안에 끝내세요.")
    late_signals = Text("No signals before trick {n}.", "신호는 {n}번째 트릭부터 보낼 수 있어요.")
    no_signals = Text("No signals at all.", "신호를 보낼 수 없어요.")
    unmarked = Text("Signals carry no marker.", "신호에 최고·최저·유일 표시가 없어요.")


class Result:
    accomplished = Text("Mission accomplished!", "임무 성공!")
    failed = Text("The mission failed", "임무 실패")
    tricks = Text("The crew did it in {n:trick|tricks}.", "{n}트릭 만에 해냈어요.")
    wrong_seat = Text("The {card} was a task for {owner}, but its trick fell to {seat}.", "{card:은/는} {owner:이/가} 맡은 과제인데, 그 트릭이 {seat}에게 갔어요.")
    wrong_order = Text("The {card} was won too early: {first} had to come first.", "{card:을/를} 너무 일찍 땄어요. {first} 과제를 먼저 끝내야 했어요.")
    unfinished = Text("The cards ran out before everything was done.", "목표를 다 이루기 전에 카드가 떨어졌어요.")
    took_trick = Text("A trick fell to {seat}, who had to take none.", "트릭을 따면 안 되는 {seat}에게 트릭이 갔어요.")
    ones_spent = Text("Too few 1s are left to win tricks with.", "목표를 채우기에는 남은 1 카드가 모자라요.")
    stars_met = Text("Two stars fell in one trick, so one of them won nothing.", "별 두 장이 한 트릭에 나와서 한 장은 트릭을 따지 못했어요.")
    too_few_tricks = Text("Too few tricks are left for everyone to take one.", "모두가 하나씩 따기에는 남은 트릭이 모자라요.")
    star_won = Text("A star won a trick.", "별 카드가 트릭을 땄어요.")
    twice_running = Text("Two tricks running fell to {seat}.", "두 트릭이 연달아 {seat}에게 갔어요.")
    too_late = Text("A task was still open after {n} tricks.", "{n}트릭이 지났는데 과제가 남았어요.")


class Option:
    players_help = Text("With three, one card is never played.", "3명이면 카드 한 장은 끝까지 내지 않아요.")
    mission = Text("Mission", "임무")
    mission_help = Text("Any may be picked from the log, at the top of the table. After the 40th they go on without end.", "테이블 위쪽의 임무 일지에서 무엇이든 고를 수 있어요. 40번 뒤로도 끝없이 이어져요.")
    tasks_help = Text("Free play, also in the log: just so many plain tasks.", "임무 일지의 자유 플레이에서는 조건 없이 과제 수만 정해서 해요.")


class Journal:
    title = Text("Mission log", "임무 일지")
    mission = Text("Mission", "임무")
    free = Text("Free play", "자유 플레이")
    retry = Text("Retry", "다시 도전")
    next = Text("Next mission", "다음 임무")
    choose = Text("Choose a trail", "갈 길 고르기")
    resume = Text("Back to the trail", "원정 이어 가기")
    stored = Text("your Expedition log", "원정대 임무 일지")


class Figure:
    own_tasks = Text("Your tasks done", "내가 해낸 과제")
    all_tasks = Text("The crew's tasks done", "원정대가 해낸 과제")
    distress_calls = Text("Distress calls", "조난 신호")
