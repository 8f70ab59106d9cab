"""The words of Mighty's analyser."""

from followsuit.core.messages import Text


class Contract:
    label = Text("Contract", "공약")
    assumed = Text("You are declarer, and the contract is {bid}.", "내가 주공이고 공약은 {bid:이에요/예요}.")
