import threading

from game.client.shell import frame_gate
from game.client.shell.frame_gate import FrameGate


def worker_at(gate, done):
    def work():
        with gate.between_frames():
            done.set()

    threading.Thread(target=work).start()


def test_a_worker_waits_for_the_end_of_the_frame(monkeypatch):
    monkeypatch.setattr(frame_gate, "_LONGEST_WAIT", 60)
    gate = FrameGate()
    done = threading.Event()
    with gate.frame():
        worker_at(gate, done)
        assert not done.wait(0.05)
    assert done.wait(30)


def test_a_frame_that_waits_for_the_worker_is_not_stuck():
    gate = FrameGate()
    done = threading.Event()
    with gate.frame():
        worker_at(gate, done)
        assert done.wait(30)
