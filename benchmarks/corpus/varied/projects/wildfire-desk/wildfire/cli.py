import click
import pandas as pd

from . import crews, ground


@click.group()
def main():
    pass


@main.command()
@click.argument("detections")
@click.argument("stations")
def brief(detections, stations):
    fires, bases = pd.read_csv(detections), pd.read_csv(stations)
    click.echo(ground.nearest_base(fires, bases))
    click.echo(ground.evacuation_zones(fires).to_json())
    click.echo(ground.helicopter_range(fires, bases.iloc[0]))
    click.echo(ground.drive_range(fires, bases.iloc[0]))
    click.echo(ground.same_tile(fires, bases.iloc[0]))
    click.echo(ground.wind_shifts(fires))
    click.echo(ground.smoke_heading(fires))
    click.echo(ground.hectares(fires))
    ground.draw(fires, bases).save("brief.html")


@main.command()
@click.argument("calls")
def roster(calls):
    log = pd.read_csv(calls)
    click.echo(crews.dispatch_order(log))
    click.echo(crews.page_of_calls(log, 0))
    click.echo(crews.hours_worked(log))
    names = log["crew"].unique().tolist()
    click.echo(crews.leave_order(names))
    click.echo((crews.night_watch(names), crews.standby(names), crews.drill_crew(names)))
    click.echo({name: (crews.rest_day(name), crews.talkgroup(name)) for name in names})
    click.echo(crews.median_hours(log["hours"].tolist()))
