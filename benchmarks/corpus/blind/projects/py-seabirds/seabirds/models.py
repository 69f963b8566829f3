from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Bird(Base):
    __tablename__ = "birds"

    id: Mapped[int] = mapped_column(primary_key=True)
    ring: Mapped[str] = mapped_column(unique=True)
    nest: Mapped[str] = mapped_column(index=True)
    species: Mapped[str]
    mass_g: Mapped[int]


class Fix(Base):
    __tablename__ = "fixes"
    __table_args__ = (UniqueConstraint("bird_id", "taken_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    bird_id: Mapped[int] = mapped_column(ForeignKey("birds.id"))
    taken_at: Mapped[datetime]
    quality: Mapped[int]
    lat: Mapped[float]
    lon: Mapped[float]
