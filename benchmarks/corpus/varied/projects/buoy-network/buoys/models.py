import os
from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint, create_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

engine = create_engine(os.environ["DATABASE_URL"])


class Base(DeclarativeBase):
    pass


class Buoy(Base):
    __tablename__ = "buoys"
    id: Mapped[int] = mapped_column(primary_key=True)
    wmo_code: Mapped[str] = mapped_column(unique=True)
    operator: Mapped[str]
    lat: Mapped[float]
    lon: Mapped[float]


class Reading(Base):
    __tablename__ = "readings"
    __table_args__ = (UniqueConstraint("buoy_id", "taken_at"),)
    id: Mapped[int] = mapped_column(primary_key=True)
    buoy_id: Mapped[int] = mapped_column(ForeignKey("buoys.id"))
    taken_at: Mapped[datetime]
    rain_mm: Mapped[float]
    wind_direction: Mapped[float]
    current_direction: Mapped[float]
