package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ToolsInFirefoxTest extends JudgingTools {
  @Test
  void aToolUsingBotIsJudgedByKeyboard(@TempDir Path profile) throws IOException {
    try (var firefox = new Firefox(profile)) {
      judgeAnAirlineConversation(new FirefoxTab(firefox, tab.console()));
      assertThat(firefox.faults()).isEmpty();
    }
  }
}
