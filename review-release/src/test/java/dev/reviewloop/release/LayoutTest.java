package dev.reviewloop.release;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.reviewloop.internal.memory.MemoryStore;
import dev.reviewloop.internal.reporting.StoredReports;
import dev.reviewloop.report.Reports;
import dev.reviewloop.store.Store;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shape of every module's compiled classes. */
class LayoutTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(
              location -> !location.contains("/test/") && !location.contains("/jmh_generated/"))
          .importPackages("dev.reviewloop");

  @Test
  void everyModuleIsRead() {
    assertThat(ALL.stream().map(JavaClass::getPackageName))
        .containsAll(
            Stream.of(
                    "turn",
                    "tree",
                    "testkit",
                    "jdbc",
                    "intent",
                    "judge",
                    "langchain4j",
                    "formats",
                    "web",
                    "otlp",
                    "spring",
                    "spark",
                    "cli",
                    "examples",
                    "benchmarks")
                .map(name -> "dev.reviewloop." + name)
                .toList());
  }

  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        // These two released factories have to name what they make.
        .ignoreDependency(Store.class, MemoryStore.class)
        .ignoreDependency(Reports.class, StoredReports.class)
        .check(ALL);
  }

  @Test
  void everyPackageSaysWhatLivesInIt() {
    assertThat(ALL.stream().map(JavaClass::getPackageName).distinct())
        .allMatch(name -> ALL.contain(name + ".package-info"));
  }

  @Test
  void theApiNamesNoTypeThatAHostCannotSee() {
    assertThat(
            api()
                .flatMap(
                    type ->
                        named(type)
                            .filter(
                                other ->
                                    other.getName().startsWith("dev.reviewloop.") && !isApi(other))
                            .map(other -> type.getName() + " names " + other.getName())))
        .isEmpty();
  }

  @Test
  void onlyTheServletAndTheJdbcStoreShowWhatTheyAreBuiltOn() {
    assertThat(
            api()
                .filter(
                    type -> !type.getPackageName().matches("dev\\.reviewloop\\.(web|otlp|jdbc)"))
                .flatMap(
                    type ->
                        named(type)
                            .map(JavaClass::getName)
                            .filter(
                                name ->
                                    name.matches(
                                        "(com\\.fasterxml|org\\.apache\\.commons|javax?\\.sql)\\..*"))
                            .map(name -> type.getName() + " names " + name)))
        .isEmpty();
  }

  private static Stream<JavaClass> api() {
    return ALL.stream().filter(LayoutTest::isApi);
  }

  private static boolean isApi(JavaClass type) {
    return !type.getName()
            .matches("dev\\.reviewloop\\.((cli|examples|benchmarks|release)|(.*\\.)?internal)\\..*")
        && isVisible(type.getModifiers())
        && type.getEnclosingClass().map(LayoutTest::isApi).orElse(true);
  }

  /** The types in the signatures of a type's visible members. */
  private static Stream<JavaClass> named(JavaClass type) {
    return type.getMembers().stream()
        .filter(
            member ->
                isVisible(member.getModifiers())
                    && !member.getModifiers().contains(JavaModifier.SYNTHETIC))
        .map(JavaMember::getAllInvolvedRawTypes)
        .flatMap(Set::stream);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }
}
