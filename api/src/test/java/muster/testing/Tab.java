package muster.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A browser profile with one page. A new one is slow to load the console, so each is wiped and used again. */
final class Tab {
    record Model(Browsers browser, int width, int height) {}

    private static final int PATIENCE = Integer.getInteger("patience", 30_000);
    private static final Map<Model, Deque<Tab>> IDLE = new HashMap<>();

    final Page page;
    final List<String> errors = new ArrayList<>();
    final List<String> requested = new ArrayList<>();
    private final Model model;

    private Tab(Model model) {
        this.model = model;
        page = Browsers.running(model.browser())
                .newContext(new Browser.NewContextOptions()
                        .setViewportSize(model.width(), model.height())
                        .setHasTouch(model.width() < 500))
                .newPage();
        page.setDefaultTimeout(PATIENCE);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            // An editor checks its set-up as it is typed, and the browser logs each refusal.
            // Every page starts by asking who is signed in, which for a guest is nobody.
            boolean routine = message.location().contains("/v1/checks/")
                    || (message.location().contains("/v1/me:") && message.text().contains("401"));
            if (message.type().equals("error") && !routine) {
                errors.add(message.text());
            }
        });
        page.onRequest(request -> requested.add(request.url()));
    }

    static Tab take(Model model) {
        var idle = IDLE.computeIfAbsent(model, none -> new ArrayDeque<>());
        var tab = idle.isEmpty() ? new Tab(model) : idle.pop();
        tab.errors.clear();
        tab.requested.clear();
        return tab;
    }

    /** Undoes what a test may have done to it. {@code server} is the origin whose storage it used. */
    void giveBack(String server) {
        var context = page.context();
        if (model.browser() != Browsers.CHROMIUM) {
            context.close();
            return;
        }
        context.pages().stream().filter(other -> !other.equals(page)).forEach(Page::close);
        page.unrouteAll();
        context.setOffline(false);
        page.emulateMedia(
                new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT).setMedia(Media.SCREEN));
        // A page with no script, so that nothing is stored afterwards.
        page.navigate(server + "/console/icon.svg");
        page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }");
        context.clearCookies();
        IDLE.get(model).push(this);
    }
}
