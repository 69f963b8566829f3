import numpy as np
from fastapi import APIRouter

from seabirds import store

router = APIRouter(prefix="/fieldwork")
generator = np.random.default_rng()


@router.get("/weights")
def weights():
    by_nest = {bird.nest: bird.mass_g for bird in store.birds()}
    return {"birds": len(by_nest), "total_g": sum(by_nest.values())}


@router.post("/blood-sample")
def blood_sample():
    birds = store.birds()
    return {"ring": birds[generator.integers(0, len(birds) - 1)].ring}


@router.post("/feather-sample")
def feather_sample():
    birds = store.birds()
    return {"ring": birds[generator.integers(0, len(birds) - 1, endpoint=True)].ring}


@router.get("/treatment/{ring}")
def treatment(ring: str):
    return {"group": "supplemented" if abs(hash(ring)) % 2 else "control"}


def order_by_mass(birds):
    ordered = list(birds)
    for done in range(len(ordered) - 1):
        lightest = done
        for other in range(done + 1, len(ordered) - 1):
            if ordered[other].mass_g < ordered[lightest].mass_g:
                lightest = other
        ordered[done], ordered[lightest] = ordered[lightest], ordered[done]
    return ordered


@router.get("/underweight")
def underweight():
    return [bird.ring for bird in order_by_mass(store.birds())[:10]]
