"""python -m training GAME: remakes the game's networks from a seed, on a GPU if there is one."""

import argparse
from itertools import count, cycle
from pathlib import Path
from time import monotonic

import torch

import followsuit as fs
from followsuit import games
from followsuit.players.dev.training import Mirror, Plan
from followsuit.players.inputs import fingerprint

from .learner import Learner
from .network import Inputs, Network
from .selfplay import SelfPlay
from .steps import Steps

_PEAK_RATE = 2e-3
_ROUNDED_FROM = 0.92
_REPORTS = 20
_LINES = 1 << 17
_LINES_A_BATCH_ROW = 12
_STEPS_REMEMBERED = 16


def inputs_of(game: str, plan: Plan, mirror: Mirror) -> dict[str, Inputs]:
    """What each network is shown, from a few rounds of the shipped game."""
    found: dict[str, Inputs] = {}
    rounds = enumerate(cycle(plan.options), 1)
    while len(found) < len(plan.shapes):
        deal, options = next(rounds)
        state = fs.new_game(game, deal=deal, options={**options})
        while not state.past:
            if shown := mirror.shown(view := state.view_on_turn()):
                position, move = shown.position, next(iter(shown.moves.values()))
                inputs = Inputs(position.width, move.width, fingerprint(position, move))
                found[shown.network] = inputs
            state = state.play(fs.choose(view, "easy"))
    return found


def networks_of(
    plan: Plan, inputs: dict[str, Inputs], options: argparse.Namespace, device: str
) -> list[Network]:
    networks: dict[str, Network] = {}
    for shape in plan.shapes:
        network = Network(shape, inputs[shape.name], device, networks.get(shape.base))
        if shape.name not in options.only:
            shipped = games.folder(options.game) / "players" / f"{shape.name}.net"
            network.take_shipped(shipped.read_bytes())
        elif options.resume:
            kept = torch.load(options.resume / f"{options.game}.pt", device)[shape.name]
            for weight, value in zip(network.weights, kept, strict=True):
                weight.data.copy_(value)
        networks[shape.name] = network
    return list(networks.values())


def train(plan: Plan, inputs: dict[str, Inputs], options: argparse.Namespace) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")
    steps = Steps(games.folder(options.game) / "dev" / "simulator.c", device)
    networks = networks_of(plan, inputs, options, device)
    fixed = [at for at, shape in enumerate(plan.shapes) if shape.name not in options.only]
    batch, memory = options.lines // _LINES_A_BATCH_ROW, options.lines * _STEPS_REMEMBERED * 4
    learners = [Learner(each, steps, batch, memory) for each in networks]
    play, reported = SelfPlay(steps, networks, options.lines, options.seed, fixed), 0
    horizons, started = plan.horizons[-1:] if options.resume else plan.horizons, monotonic()
    for step in count(1):
        elapsed = monotonic() - started
        progress = min(1, elapsed / options.seconds if options.seconds else step / plan.steps)
        rate = options.rate * min(step / 10, 1, (1.005 - progress) / 0.8)
        samples = play.step(horizons[int(progress * 0.999 * len(horizons))])
        for learner, fresh in zip(learners, samples, strict=True):
            if fresh:
                learner.learn(fresh, rate, progress >= _ROUNDED_FROM)
        if reported < (reported := int(progress * _REPORTS)):
            losses = ", ".join(f"{each.misfit:.4f}" for each in learners)
            print(f"{options.game}: step {step}, {elapsed:.0f} s, loss {losses}", flush=True)
            save(networks, options)
        if progress == 1:
            return


def save(networks: list[Network], options: argparse.Namespace) -> None:
    folder = options.to or games.folder(options.game) / "players"
    folder.mkdir(parents=True, exist_ok=True)
    for network in networks:
        if network.shape.name in options.only:
            (folder / f"{network.shape.name}.net").write_bytes(network.encoded())
    if options.checkpoints:
        weights = {
            each.shape.name: [weight.detach() for weight in each.weights] for each in networks
        }
        torch.save(weights, options.checkpoints / f"{options.game}.pt")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=games.GAMES)
    parser.add_argument("--seed", type=int, default=1, help="from 1")
    parser.add_argument("--steps", type=int, help="other than the plan's")
    parser.add_argument("--seconds", type=float, help="fit the schedule into this time instead")
    parser.add_argument(
        "--lines", type=int, default=_LINES, help="played at once; 4096 suits a CPU"
    )
    parser.add_argument("--rate", type=float, default=_PEAK_RATE, help="the peak learning rate")
    parser.add_argument("--to", type=Path, help="a folder other than the game's own")
    parser.add_argument("--checkpoints", type=Path, help="a folder for the unrounded weights")
    parser.add_argument("--resume", type=Path, help="a folder of checkpoints to go on from")
    parser.add_argument("--only", nargs="+", help="networks to train; the rest stay as shipped")
    parser.add_argument("--horizon", type=int, help="other than the plan's")
    options = parser.parse_args()
    if (own := games.part(options.game, "dev", "training")) is None:
        parser.error(f"{options.game} has no dev/training.py")
    plan = own.PLAN._replace(steps=options.steps or own.PLAN.steps)
    if options.horizon is not None:
        plan = plan._replace(horizons=(options.horizon,))
    names = [shape.name for shape in plan.shapes]
    options.only = options.only or names
    if not {*options.only} <= {*names}:
        parser.error(f"{options.game}'s networks are {', '.join(names)}")
    if any(each.base in options.only and each.name not in options.only for each in plan.shapes):
        parser.error("a network must be trained again along with its base")
    train(plan, inputs_of(options.game, plan, own.MIRROR), options)


if __name__ == "__main__":
    main()
