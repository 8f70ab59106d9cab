"""The words of courses, puzzles and drills."""

from followsuit.core.messages import Message, Text


class Course:
    units = Text("All units", "전체 단원")
    rules = Text("The rules", "규칙 익히기")
    guided = Text("A guided hand", "코치와 함께 한 판")
    guided_help = Text("A whole hand, with the reason for every move.", "한 수 한 수 이유를 들으며 끝까지 해 봐요.")
    guiding = Text("Play this hand to the end. The coach will explain each choice.", "이 판을 끝까지 해 봐요. 고를 때마다 코치가 설명해 줘요.")
    test = Text("Test", "실력 확인")
    test_help = Text("{n} fresh positions. Only a first try without help counts.", "처음 보는 문제 {n}개예요. 답을 보지 않고 한 번에 맞혀야 해요.")
    best_test = Text("Best so far: {n} of {of}", "최고 기록: {of}문제 중 {n}문제")
    passed = Text("You got {n} of {of} at the first try, and have passed.", "{of}문제 중 {n}문제를 한 번에 맞혀서 통과했어요.")
    not_passed = Text("You got {n} of {of} at the first try, and a pass takes {needed}.", "{of}문제 중 {n}문제를 한 번에 맞혔어요. {needed}문제를 맞히면 통과예요.")
    again = Text("Retake", "다시 풀기")
    coached = Text("Coached game", "코치와 게임")
    coached_help = Text("A real game, in which the coach stops you before a mistake.", "실전처럼 하되, 실수하기 전에 코치가 알려 줘요.")
    coaching = Text("In this game the coach stops you before a mistake, and says why.", "이번 게임에서는 실수하기 전에 코치가 이유와 함께 알려 줘요.")
    stated = Text("{name}. {meaning}", "{name}: {meaning}")
    apply_it = Text("Try it here.", "직접 해 보세요.")
    not_it = Text("Not that one. Read the idea again, and look for the move that follows it.", "그 수가 아니에요. 원칙을 다시 읽고 거기에 맞는 수를 찾아보세요.")
    pick_a_game = Text("Which game will you learn?", "어떤 게임을 배워 볼까요?")
    pick_help = Text("You know what a trick is now. Each course starts from there.", "이제 트릭이 뭔지 알았으니, 어느 게임이든 배울 수 있어요.")
    choose = Text("Pick a game", "게임 고르기")


class Solve:
    puzzles = Text("Puzzles", "문제 풀기")
    puzzles_help = Text("As many as you like, by theme and at your level.", "내 실력에 맞는 문제를 주제별로 마음껏 풀어요.")
    solved = Text("{n} solved · {grade}", "{n}문제 풀었어요 · {grade}")
    any_theme = Text("Any theme", "모든 주제")
    grade_1 = Text("Beginner", "초급")
    grade_2 = Text("Intermediate", "중급")
    grade_3 = Text("Advanced", "고급")
    searching = Text("Finding a position…", "문제를 찾는 중…")
    find_a_card = Text("Which card is best?", "어느 카드가 가장 좋을까요?")
    find_a_move = Text("What is the best choice?", "어떻게 하는 게 가장 좋을까요?")
    not_best = Text("Another choice does clearly better. Try again.", "확실히 더 좋은 선택이 있어요. 다시 골라 보세요.")
    also_right = Text("That will do.", "그것도 좋아요.")
    showing_voids = Text("After Show me, this puzzle will not count.", "답을 보면 이 문제는 기록에 들어가지 않아요.")
    was_shown = Text("The answer was shown, so this puzzle does not count.", "답을 봤기 때문에 이 문제는 기록에 들어가지 않아요.")
    first_try = Text("Only a first try without Show me counts.", "답을 보지 않고 한 번에 맞혀야 기록에 들어가요.")
    tried_before = Text("You have tried this one before, and only a first try counts.", "전에 풀어 본 문제예요. 기록에는 첫 시도만 들어가요.")
    bad_position = Text("The puzzle's position in it cannot be used, so this may be another puzzle.", "링크에 담긴 장면을 열 수 없어서 다른 문제가 나올 수 있어요.")
    more = Text("More puzzles", "문제 더 풀기")
    streak = Text("{n:day|days} running", "{n}일 연속")
    drills = Text("Your mistakes", "내 실수 복습")
    drills_help = Text("They come back as puzzles until you get them right.", "실수한 장면을 맞힐 때까지 다시 풀어요.")
    due = Text("{n} due", "복습할 문제 {n}개")
    was_missed = Text("You went wrong here before.", "전에 실수했던 장면이에요.")
    none_due = Text("Nothing is due today. The next comes back in {n} days.", "오늘 복습할 문제는 없어요. 다음 복습은 {n}일 뒤예요.")
    due_tomorrow = Text("Nothing is due today. The next comes back tomorrow.", "오늘 복습할 문제는 없어요. 다음 복습은 내일이에요.")
    none_yet = Text("There is nothing to go over. Finish a game, and its worst mistakes will be here.", "복습할 실수가 없어요. 게임을 끝내면 손해가 컸던 실수가 여기에 모여요.")
    unknown_theme = Text("This game has no theme called {name}.", "이 게임에는 없는 주제예요: {name}.")
    no_position = Text("There is no position to show for this idea.", "이 원칙은 아직 예제가 없어요.")


class Bids:
    title = Text("Bidding drills", "{jargon.bidding} 연습")
    help = Text("Fresh hands without end. The coach grades each bid.", "끝없이 나오는 새 패로 연습하고 코치에게 채점받아요.")
    ask = Text("Make your bid, and the coach will grade it.", "직접 불러 보세요. 코치가 채점해 줘요.")
    tally = Text("So far, {n} of {of} right.", "지금까지 {of}문제 중 {n}문제를 맞혔어요.")
    progress = Text("{n} of {of} right · {level}", "{of}문제 중 {n}문제 정답 · {level}")
    again = Text("Once more", "복습")
    comes_back = Text("This hand will come back tomorrow.", "이 패는 내일 다시 나와요.")
    next = Text("Next hand", "다음 패")
    none = Text("This game has no bidding drills.", "이 게임에는 비딩 연습이 없어요.")


def grade_name(grade: int) -> Message:
    return (Solve.grade_1, Solve.grade_2, Solve.grade_3)[grade - 1]()
