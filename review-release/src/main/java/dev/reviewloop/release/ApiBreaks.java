package dev.reviewloop.release;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.CtConstructor;
import javassist.Modifier;

/** Finds the changes between two sets of jars that would break a host's program. */
public final class ApiBreaks {
  private static final String LIBRARY_IMPLEMENTED =
      "dev.reviewloop.compatibility.LibraryImplemented";

  /** The changes that break only those who implement or extend a type. */
  private static final Set<JApiCompatibilityChangeType> NEW_DUTIES =
      EnumSet.of(
          JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE,
          JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS,
          JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
          JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE,
          JApiCompatibilityChangeType.METHOD_NOW_ABSTRACT);

  private ApiBreaks() {}

  /** Takes a folder of earlier jars and a folder of later ones, and exits with 1 on a break. */
  public static void main(String[] folders) throws IOException {
    SortedSet<String> breaks = between(Path.of(folders[0]), Path.of(folders[1]));
    breaks.forEach(System.out::println);
    System.out.println("Breaks of the API: " + breaks.size());
    System.exit(breaks.isEmpty() ? 0 : 1);
  }

  static SortedSet<String> between(Path earlier, Path later) throws IOException {
    var options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    // Other libraries' classes are not ours to compare.
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    SortedSet<String> breaks = new TreeSet<>();
    for (JApiClass type : new JarArchiveComparator(options).compare(jars(earlier), jars(later))) {
      if (!type.getFullyQualifiedName().contains(".internal.")) {
        type.getOldClass().ifPresent(old -> addBreaks(type, isClosed(old), breaks));
      }
    }
    return breaks;
  }

  private static void addBreaks(JApiClass type, boolean closed, Set<String> breaks) {
    List<JApiCompatibility> parts = new ArrayList<>(List.of(type, type.getSuperclass()));
    parts.addAll(type.getInterfaces());
    // japicmp lists hidden constructors too, whatever access it is asked for.
    type.getConstructors().stream()
        .filter(
            constructor -> constructor.getOldConstructor().filter(ApiBreaks::isOpen).isPresent())
        .forEach(parts::add);
    parts.addAll(type.getMethods());
    parts.addAll(type.getFields());
    for (JApiCompatibility part : parts) {
      part.getCompatibilityChanges().stream()
          .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
          .filter(change -> !(closed && NEW_DUTIES.contains(change.getType())))
          .forEach(
              change ->
                  breaks.add(
                      type.getFullyQualifiedName() + member(part) + ": " + change.getType()));
    }
  }

  /** Whether hosts could not implement or extend the type, or were told not to. */
  private static boolean isClosed(CtClass type) {
    return type.hasAnnotation(LIBRARY_IMPLEMENTED)
        || (!type.isInterface()
            && Stream.of(type.getDeclaredConstructors()).noneMatch(ApiBreaks::isOpen));
  }

  private static boolean isOpen(CtConstructor constructor) {
    return Modifier.isPublic(constructor.getModifiers())
        || Modifier.isProtected(constructor.getModifiers());
  }

  private static String member(JApiCompatibility part) {
    if (part instanceof JApiBehavior method) {
      return "#" + method.getName();
    }
    return part instanceof JApiField field ? "#" + field.getName() : "";
  }

  private static List<JApiCmpArchive> jars(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<JApiCmpArchive> jars =
          files
              .filter(file -> file.toString().endsWith(".jar"))
              .map(file -> new JApiCmpArchive(file.toFile(), "unnamed"))
              .toList();
      if (jars.isEmpty()) {
        throw new IOException(folder + " holds no jar");
      }
      return jars;
    }
  }
}
