"""Running a figure script for one of its figures."""

import gc
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType

from msgspec.structs import replace

from regfig.diagnostics import AuthorError, Diagnostic
from regfig.drawing import canvas, plain, style
from regfig.drawing.declare import Declaration, declaration_of
from regfig.drawing.faults import FigureError
from regfig.drawing.limits import Doubt
from regfig.drawing.pack import pack
from regfig.drawing.patching import replaced
from regfig.drawing.picture import to_svg
from regfig.drawing.returned import Quotable
from regfig.drawing.scene import Scene, Studio
from regfig.drawing.seeding import Rewind, seeded
from regfig.drawing.tracks import Track, marks_at
from regfig.drawn import Drawing, Lookup, State, Still


def warm() -> None:
    """Do ahead of the first figure what every figure needs."""
    style.install()
    # The libraries' objects live as long as the worker, so no collection need look at them.
    gc.freeze()


def run(
    root: Path, script: str, name: str, allow: Callable[[float], None], *, decorated: bool
) -> Drawing:
    """Execute the script afresh, themed and seeded, and draw its figure `name`.

    `allow` is told the seconds that the figure asks for, if it does.
    """
    file = root / script
    declaration = None
    try:
        with style.themed(), canvas.captured(), seeded() as chance:
            if decorated:
                declaration = declaration_of(getattr(_execute(file, "__figures__"), name, None))
                if declaration is None:
                    raise FigureError(f"'{name}' is no longer a figure once its script has run")
                if declaration.timeout is not None:
                    allow(declaration.timeout)
                drawing, doubts = _draw(declaration, chance.bookmark())
            else:
                drawing, doubts = plain.draw(lambda: _execute(file, "__main__"))
    except FigureError as error:
        culprit = error.function or (declaration.function if declaration else None)
        path, line = _place(root, script, culprit, traceback.extract_tb(error.__traceback__))
        message = ", ".join([str(error), *getattr(error, "__notes__", ())])
        raise AuthorError(Diagnostic(path, line, message, error.hint)) from None
    # Each state of the figure function raises the same doubts; the first of each kind will do.
    warnings = {
        (_place(root, script, function, ()), hint): Diagnostic(
            *_place(root, script, function, ()), message, hint, "warning"
        )
        for function, message, hint in reversed(doubts)
    }
    return replace(drawing, warnings=tuple(reversed(warnings.values())))


def _draw(declaration: Declaration, rewind: Rewind) -> tuple[Drawing, list[Doubt]]:
    """Run a declared function, and its layers, in every state."""
    space, names, size = declaration.space, declaration.parameters, declaration.size
    if size is None:
        quotable = Quotable(space)
        quotable.add(declaration.function, {}, declaration.function())
        return Drawing(quotable.lookups()), []
    studio = Studio(declaration, size, rewind)
    recorded = (
        None if state is None else Scene(studio, state).record() for state in space.states(names)
    )
    scenes: Lookup[Sequence[Track]] = Lookup(names, space.sizes(names), tuple(recorded))
    definitions = studio.definitions

    def still(state: State) -> Still:
        return Still(state, to_svg(marks_at(scenes.at(state) or (), state), definitions, size))

    openings = {"start": space.start} | {name: space.after(name) for name in space.presets}
    drawing = Drawing(
        values=studio.quotable.lookups(),
        size=size,
        openings={name: still(state) for name, state in openings.items()},
        stills=tuple(map(still, declaration.stills)),
        controls=space.controls(),
        presets=space.presets,
        pack=pack(scenes, definitions) if space.inputs else "",
        zoom=declaration.zoom,
    )
    doubts = [] if declaration.crop else studio.doubts
    for name in space.inputs:
        if name not in studio.followed:
            hint = f"give a function under @layer a parameter named {name}"
            doubts.append(
                Doubt(declaration.function, f"nothing follows the control '{name}'", hint)
            )
    return drawing, doubts


def _execute(file: Path, module_name: str) -> ModuleType:
    """Run the source itself: a `.pyc` can be out of date after a quick edit."""
    module = ModuleType(module_name)
    module.__file__ = str(file)
    code = compile(file.read_bytes(), file, "exec", dont_inherit=True)
    previous = sys.modules.get(module_name)
    # Dataclasses look their module up by name.
    sys.modules[module_name] = module
    try:
        with replaced(sys, "argv", [str(file)]):
            exec(code, vars(module))
    finally:
        if previous is not None:
            sys.modules[module_name] = previous
    return module


def _place(
    root: Path,
    script: str,
    function: Callable[..., object] | None,
    frames: Sequence[traceback.FrameSummary],
) -> tuple[str, int]:
    """The author's innermost line that was running, or else where `function` starts."""
    places = [(frame.filename, frame.lineno or 0) for frame in reversed(frames)]
    if code := getattr(function, "__code__", None):
        places.append((code.co_filename, code.co_firstlineno))
    for filename, line in places:
        if Path(filename).is_relative_to((root / script).parent):
            return Path(filename).relative_to(root).as_posix(), line
    return script, 0
