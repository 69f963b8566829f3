import os

from sqlalchemy import create_engine, select
from sqlalchemy.orm import Session

from seabirds.models import Bird, Fix

engine = create_engine(os.environ["DATABASE_URL"])


def birds():
    with Session(engine) as session:
        return session.scalars(select(Bird).order_by(Bird.species, Bird.ring)).all()


def fixes_since(moment):
    with Session(engine) as session:
        return session.scalars(select(Fix).where(Fix.taken_at >= moment).order_by(Fix.taken_at)).all()


def track(bird_id):
    with Session(engine) as session:
        return session.scalars(select(Fix).where(Fix.bird_id == bird_id).order_by(Fix.taken_at)).all()
