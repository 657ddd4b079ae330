package com.cindercrown.shell;

import android.annotation.TargetApi;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Types;

/**
 * Finds uses of the platform that are hidden, or newer than the level that the code is sure of. That level
 * rises inside {@code if (Build.VERSION.SDK_INT >= n)} and under {@code @TargetApi(n)}.
 */
final class ApiLevelScanner extends TreePathScanner<Void, Integer> {
    private static final Pattern GUARD = Pattern.compile("\\(Build\\.VERSION\\.SDK_INT >= (\\d+)\\)");

    final Set<String> faults = new TreeSet<>();
    private final Trees trees;
    private final Types types;

    ApiLevelScanner(JavacTask task) {
        trees = Trees.instance(task);
        types = task.getTypes();
    }

    @Override
    public Void visitImport(ImportTree node, Integer level) {
        return null;
    }

    @Override
    public Void visitIf(IfTree node, Integer level) {
        Matcher guard = GUARD.matcher(node.getCondition().toString());
        scan(node.getCondition(), level);
        scan(node.getThenStatement(), guard.matches() ? Math.max(level, Integer.parseInt(guard.group(1))) : level);
        return scan(node.getElseStatement(), level);
    }

    @Override
    public Void visitClass(ClassTree node, Integer level) {
        return super.visitClass(node, Math.max(level, declaredLevel(current())));
    }

    @Override
    public Void visitMethod(MethodTree node, Integer level) {
        return super.visitMethod(node, Math.max(level, declaredLevel(current())));
    }

    @Override
    public Void visitIdentifier(IdentifierTree node, Integer level) {
        check(level);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Integer level) {
        check(level);
        return super.visitMemberSelect(node, level);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree node, Integer level) {
        check(level);
        return super.visitMemberReference(node, level);
    }

    @Override
    public Void visitNewClass(NewClassTree node, Integer level) {
        check(level);
        return super.visitNewClass(node, level);
    }

    private Element current() {
        return trees.getElement(getCurrentPath());
    }

    private static int declaredLevel(Element element) {
        TargetApi target = element == null ? null : element.getAnnotation(TargetApi.class);
        return target == null ? 0 : target.value();
    }

    private void check(int level) {
        Element used = current();
        if (used == null || used.asType().getKind() == TypeKind.ERROR || used.getSimpleName().contentEquals("class")) {
            return;
        }
        if (declaredLevel(used) > level) {
            faults.add(used.getSimpleName() + " at level " + level);
        } else if (used instanceof TypeElement type) {
            require(level, type, "");
        } else if (used.getEnclosingElement() instanceof TypeElement owner) {
            String name = used.getKind() == ElementKind.CONSTRUCTOR ? "constructor" : used.getSimpleName().toString();
            require(level, owner, "#" + name + (used instanceof ExecutableElement call ? "/" + call.getParameters().size() : ""));
        }
    }

    private void require(int level, TypeElement type, String member) {
        String name = type.getQualifiedName() + member;
        // The typings leave out java.util.function, which dates from level 24.
        if (name.matches("(android|javax?)\\.(?!util\\.function).*") && !isPublic(level, type, member)) {
            faults.add(name + " at level " + level);
        }
    }

    // A method may be declared further up at an older level.
    private boolean isPublic(int level, TypeElement type, String member) {
        return PublicApi.has(level, type.getQualifiedName() + member)
                || member.contains("/") && !member.startsWith("#constructor") && types.directSupertypes(type.asType()).stream()
                        .anyMatch(parent -> isPublic(level, (TypeElement) types.asElement(parent), member));
    }
}
