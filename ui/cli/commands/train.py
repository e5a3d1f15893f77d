"""``train``: fit a scorer of task graphs against teams."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ingest.readers.notes import counted
from matching.scorers.catalogue import DEFAULT_SCORER, SCORERS, trained_weights
from matching.training.recipe import recipe_for
from ui.cli.options import chosen_home, json_option, open_kb
from ui.cli.output import print_json, progress_bars, say

COUNT = click.IntRange(min=1)


@click.command()
@click.option("--scorer", type=click.Choice(SCORERS), default=DEFAULT_SCORER, show_default=True)
@click.option(
    "--on",
    "source",
    metavar="generated|store|DIR",
    default="generated",
    show_default=True,
    help="Generated graphs, the store's projects and teams, or a folder with graphs.jsonl.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file for the weights.  [default: in the home's models folder]",
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True)
@click.option("--device", default="cpu", show_default=True, help="Such as cpu or cuda.")
@click.option("--steps", type=COUNT, help="Optimiser steps, of one batch each.")
@click.option("--batches", type=COUNT, help="Batches to label.")
@click.option("--batch-size", type=click.IntRange(min=2), help="Graphs in a batch.")
@click.option("--partners", type=COUNT, help="Pairs for each graph in a batch.")
@click.option("--largest", type=click.IntRange(5, 1000), help="Nodes in a generated graph.")
@click.option("--width", type=click.IntRange(1, 1024), help="Of a new gcn-edit's layers.")
@click.option("--learning-rate", type=click.FloatRange(0, 1, min_open=True))
@click.option("--workers", type=COUNT, help="Processes that label.  [default: one a core]")
@json_option
def train(scorer: str, source: str, output: Path | None, as_json: bool, **settings: Any) -> None:
    """Fit a scorer, and keep the weights that do best on a validation split.

    normgraph comes with trained weights. After --on store, `recommend` uses yours.
    """
    from matching.training import run, sets

    given = {name: value for name, value in settings.items() if value is not None}
    recipe = replace(recipe_for(scorer), **given)
    with progress_bars() as progress:
        if source == "store":
            from matching.training.own import train_on_store

            report = train_on_store(open_kb(), recipe, output, progress)
        else:
            graphs = None if source == "generated" else sets.read_set(Path(source)).training
            name = source if graphs is None else f"set-{Path(source).resolve().name}"
            path = output or trained_weights(chosen_home().models, scorer, name)
            report = run.train(recipe, path, graphs, progress=progress)
    if as_json:
        print_json(report)
        return
    say(
        f"Trained {scorer} on {counted(report.pairs, 'pair')}. Validation loss went from "
        f"{report.first_validation_loss:.4f} to {report.validation_loss:.4f}, "
        f"at step {report.best_step:,}."
    )
    in_use = source == "store" and not output
    say(f"`recommend` {'now uses' if in_use else 'takes --weights'} {report.weights}")


COMMANDS = [train]
