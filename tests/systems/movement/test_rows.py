import numpy as np

from components.body import Motion
from systems.kernel import machine_code
from systems.movement.records import MOTION, ORDER, Rows
from systems.movement.terrain import BLOCKS, cast


def test_rows_agree_with_numpy_whatever_the_padding():
    bodies = np.zeros(3, MOTION)
    orders = np.zeros(3, ORDER)
    motion = Motion(*range(len(Motion._fields)))
    order = tuple(range(1, len(ORDER) + 1))
    Rows(bodies).write(1, motion)
    Rows(orders).write(2, order)
    assert bodies.item(1) == motion
    assert orders.item(2) == order
    assert Rows(orders, "aim", "push_y", "feats").read(2) == orders[["aim", "push_y", "feats"]].item(2)
    assert not any(bodies.item(0) + bodies.item(2) + orders.item(1))


def test_machine_code_is_shared_by_arguments_of_the_same_types():
    walled = np.array([[0, 0, 1]], np.uint8)
    wider = np.zeros((2, 9), np.uint8)
    properties = np.array([0, BLOCKS], np.uint8)
    ray = 0.5, 0.5, 1.0, 0.0, 5.0
    code = machine_code(cast, walled, properties, *ray)
    assert code is machine_code(cast, wider, properties, *ray)
    assert code(walled, properties, *ray) == (1.5, BLOCKS, -1, 0)
