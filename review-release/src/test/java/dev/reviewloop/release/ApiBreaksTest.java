package dev.reviewloop.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiBreaksTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      class A { public void a() {} }        | class A {}                                    | METHOD_REMOVED
      class A { public void a() {} }        | class A { public int a() { return 0; } }      | METHOD_RETURN_TYPE_CHANGED
      class A { public void a() {} }        | class A { public void a() throws Exception {} } | METHOD_NOW_THROWS_CHECKED_EXCEPTION
      class A { public static class B {} }  | class A {}                                    | CLASS_REMOVED
      enum A { B, C }                       | enum A { B }                                  | FIELD_REMOVED
      record A(int a) {}                    | record A(int a, int b) {}                     | CONSTRUCTOR_REMOVED
      class A { public A() {} }             | class A { A() {} }                            | CONSTRUCTOR_LESS_ACCESSIBLE
      class A { protected A() {} }          | class A { protected A(int a) {} }             | CONSTRUCTOR_REMOVED
      interface A {}                        | interface A { void a(); }                     | METHOD_ADDED_TO_INTERFACE
      interface A {}                        | @LibraryImplemented interface A { void a(); } | METHOD_ADDED_TO_INTERFACE
      abstract class A {}                   | abstract class A { public abstract void a(); } | METHOD_ABSTRACT_ADDED_TO_CLASS
      @LibraryImplemented interface A { void a(); } | @LibraryImplemented interface A {}    | METHOD_REMOVED
      """)
  void whatWouldBreakAHostIsNamed(String before, String after, String change) throws IOException {
    assertThat(breaks("shop", before, after))
        .anyMatch(line -> line.startsWith("shop.A") && line.endsWith(change));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      class A {}                         | class A { public void a() {} }
      enum A { B }                       | enum A { B, C }
      interface A {}                     | interface A { default void a() {} }
      @LibraryImplemented interface A {} | @LibraryImplemented interface A { void a(); }
      @LibraryImplemented abstract class A {} | @LibraryImplemented abstract class A { public abstract void a(); }
      abstract class A { A() {} }        | abstract class A { A() {} public abstract void a(); }
      class A { static class B { public void a() {} } } | class A { static class B {} }
      class A { static class B { public void a() {} } } | class A {}
      final class A { A(int a) {} }      | final class A { A(int a, int b) {} }
      """)
  void theApiMayGrowAndWhatIsHiddenMayChange(String before, String after) throws IOException {
    assertThat(breaks("shop", before, after)).isEmpty();
  }

  @Test
  void anInternalPackageMayChange() throws IOException {
    assertThat(breaks("shop.internal.cart", "class A { public void a() {} }", "class A {}"))
        .isEmpty();
  }

  private Set<String> breaks(String inPackage, String before, String after) throws IOException {
    return ApiBreaks.between(build("before", inPackage, before), build("after", inPackage, after));
  }

  private Path build(String name, String inPackage, String type) throws IOException {
    Path built = Files.createDirectory(folder.resolve(name));
    Path source =
        Files.writeString(
            built.resolve("A.java"),
            "package %s; import dev.reviewloop.compatibility.*; public %s"
                .formatted(inPackage, type));
    String classes = built.resolve("classes").toString();
    run(
        "javac",
        "-proc:none",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes,
        source.toString());
    run("jar", "cf", built.resolve("a.jar").toString(), "-C", classes, ".");
    return built;
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
