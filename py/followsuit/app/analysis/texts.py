"""The words around the analyser."""

from followsuit.core.messages import Text


class Analyse:
    title = Text("Ask about any hand", "이 패, 어땠을까?")
    help = Text("Enter a hand from a real game, and the coach rates every choice.", "실제로 받았던 패를 입력하면 코치가 선택마다 평가해 줘요.")
    short = Text("Analyse", "분석")
    not_offered = Text("“Ask about any hand” is not available for {game}. You can still ask the coach for a hint at the table, or review a round that you have played.", "{game}에서는 패를 직접 입력해서 분석할 수 없어요. 게임 중에 힌트를 보거나 끝난 라운드를 복기해 보세요.")
    position = Text("The position", "상황")
    coach = Text("The coach", "코치")
    waiting = Text("The coach speaks as soon as it is your turn. Cards that you did not see stay unknown.", "내 차례까지 입력하면 코치가 바로 답해요. 내가 못 본 카드는 코치도 몰라요.")
    needs_turned = Text("The advice depends on the card that was turned up. Tap it, and the coach will answer.", "펼친 카드에 따라 답이 달라져요. 그 카드를 누르면 코치가 바로 답해요.")
    impossible = Text("That cannot have happened", "있을 수 없는 상황이에요")
    mend = Text("Change what is wrong, or undo it, and the coach will answer.", "잘못된 곳을 고치거나 되돌리면 코치가 답해요.")
    made = Text("Your last choice: {move}", "내 마지막 선택: {move}")
    earlier = Text("Your earlier choices", "앞서 한 내 선택")
    others = Text("Why not the others?", "다른 선택은 어떤가요?")
    rules = Text("House rules", "하우스 룰")
    rules_changed = Text("House rules: {n}", "하우스 룰 {n}개")
    rules_help = Text("These apply to this position only. Your own game keeps its rules.", "이 상황에만 적용돼요. 내 게임의 규칙은 그대로예요.")
    undo = Text("Undo", "되돌리기")
    clear = Text("Clear", "지우기")
    play_out = Text("Play it out", "이어서 해 보기")
    not_playable = Text("Playing out needs a whole, possible position in a round that is not over.", "이어서 하려면 라운드가 끝나기 전의 상황을 빠짐없이, 맞게 입력해야 해요.")
    done = Text("Done", "완료")
    leave = Text("Close", "닫기")
    playing = Text("Unseen cards are dealt to fit what you saw.", "못 본 카드는 진행에 맞게 나눴어요.")
    deal_again = Text("Deal again", "다시 나누기")
    back = Text("Back to the hand", "분석으로")
