import io
import wave

import pytest
from playwright.sync_api import expect


@pytest.fixture
def windows(show):
    audience = show("#points", "presenter/talk.html")
    return audience, audience.open_presenter_window()


def test_only_the_presenter_sees_notes_and_the_next_step(windows):
    audience, speaker = windows
    expect(speaker.page.get_by_text("Whisper about Legendre")).to_be_visible()
    expect(audience.page.get_by_text("Whisper about Legendre")).to_be_hidden()
    ahead = speaker.page.frame_locator("iframe")
    expect(ahead.locator("#points li:visible")).to_have_count(1)
    speaker.press("Space", "Space")
    expect(ahead.locator("#tails")).to_be_visible()
    speaker.press("End")
    expect(speaker.page.get_by_text("This slide has no notes.")).to_be_visible()
    speaker.press("Home", "Space")
    expect(speaker.page.get_by_text("Whisper about Legendre")).to_be_visible()


@pytest.mark.parametrize("leader", [0, 1], ids=["from the audience's", "from the presenter's"])
def test_everything_follows_the_other_window(windows, leader):
    here, there = windows[leader], windows[1 - leader].page
    here.press("Space")
    expect(there.locator("#points li:visible")).to_have_count(1)
    here.press("Space", "Space")
    here.page.locator("#tails input[name=slope]").fill("7")
    expect(there.locator("#tails [data-live]")).to_have_text("7")
    here.press("p").drag((200, 300), (300, 350))
    drawn = here.page.locator("#tails svg.ink path").get_attribute("d")
    expect(there.locator("#tails svg.ink path")).to_have_attribute("d", drawn)
    here.press("l").page.mouse.move(250, 300)
    expect(there.locator(".laser")).to_be_visible()
    here.press("Escape", "7", "Enter").page.get_by_role("radio", name="Cause").check()
    expect(there.locator("#single .verdict")).to_have_text("Not quite.")
    here.press("End").page.locator("#end summary").click()
    expect(there.get_by_text("Folded away.")).to_be_visible()
    here.press("b", "t")
    expect(there.locator(".blank")).to_be_visible()
    expect(there.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("leader", [0, 1], ids=["from the audience's", "from the presenter's"])
def test_the_next_step_shows_figures_as_they_were_left(windows, leader):
    here, ahead = windows[leader], windows[1].page.frame_locator("iframe")
    here.press("3", "Enter").page.locator("#tails input[name=slope]").fill("7")
    expect(ahead.locator("#tails [data-live]")).to_have_text("7")
    here.page.evaluate("regfig.deck.go('stages')")
    here.page.get_by_role("radio", name="two").check()
    expect(ahead.locator("#stages [value=three]")).to_be_checked()


@pytest.mark.parametrize("reloaded", [0, 1], ids=["the audience's", "the presenter's"])
def test_a_reloaded_window_catches_up(windows, reloaded):
    fresh, other = windows[reloaded], windows[1 - reloaded]
    other.press("3", "Enter").page.locator("#tails input[name=slope]").fill("7")
    expect(fresh.page.locator("#tails [data-live]")).to_have_text("7")
    fresh.page.reload()
    expect(fresh.page.locator("#tails [data-live]")).to_have_text("7")
    fresh.press("PageDown")
    expect(other.page.locator("#estimate")).to_be_visible()


def test_the_timer_runs_through_a_reload_and_can_be_paused_and_reset(show, page):
    clock = page.context.clock
    clock.set_fixed_time("2030-01-01T09:00:00")
    speaker = show(path="presenter/talk.html").open_presenter_window().page
    timer = speaker.get_by_role("timer")
    clock.set_fixed_time("2030-01-01T10:02:03")
    speaker.reload()
    expect(timer).to_have_text("1:02:03")
    speaker.get_by_role("button", name="Pause the timer").click()
    clock.set_fixed_time("2030-01-01T10:30:00")
    speaker.get_by_role("button", name="Resume the timer").click()
    expect(timer).to_have_text("1:02:03")
    speaker.get_by_role("button", name="Reset the timer").click()
    expect(timer).to_have_text("00:00")


def test_a_blocked_window_is_explained(show, page):
    page.add_init_script("window.open = () => null")
    show().press("s")
    expect(page.locator(".announcer.shown")).to_contain_text("Allow pop-ups")


def test_a_video_started_by_the_presenter_is_heard_only_in_the_hall(show, lecture):
    # Browsers go by a file's content, and silence is the one recording that is easy to make.
    silence = io.BytesIO()
    with wave.open(silence, "wb") as recording:
        recording.setparams((1, 1, 8000, 0, "NONE", ""))
        recording.writeframes(b"\x80" * 8000 * 60)
    files = {"slides/a.md": "## Film\n\n![A film](a.webm)\n", "slides/a.webm": silence.getvalue()}
    lecture.write(files).build()
    audience = show("#film", "presenter/a.html", lecture)
    speaker = audience.open_presenter_window()
    here, there = (window.page.locator("#film video") for window in (speaker, audience))
    for paused in (False, True):
        here.press("Space")
        expect(there).to_have_js_property("paused", paused)
    assert [video.evaluate("video => video.muted") for video in (here, there)] == [True, False]
