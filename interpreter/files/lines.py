from .patches import Patches


class LineScanner:
    def __init__(self, patches: Patches, tab_width: int) -> None:
        pass

    def scan(self, start: int, end: int) -> None:
        pass
