AC_INIT([culdesac], [0.1.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

CC=`$SHELL "$srcdir/build-aux/find-compiler" ${CC:+"$CC"}` ||
    AC_MSG_ERROR([Culdesac is C23, and needs GCC 16 or clang 22, or later.
Install one and, if it has an unusual name or place, give it: configure CC=clang-22])
AC_PROG_CC
AM_PROG_AR
LT_INIT
AC_SYS_LARGEFILE
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([iconv_open], [iconv])
PKG_CHECK_MODULES([FRONT], [jansson >= 2.11 libpng >= 1.6 zlib >= 1.2.11])

# Leptonica is not linked, but loaded for the first picture.
PKG_CHECK_MODULES([LEPT], [lept >= 1.82])
FRONT_CFLAGS="$FRONT_CFLAGS `echo " $LEPT_CFLAGS" | sed 's/ -I/ -isystem /g'`"
AC_SEARCH_LIBS([dlopen], [dl])
AC_MSG_CHECKING([for Leptonica's shared library])
lept_stem=`$PKG_CONFIG --variable=libdir lept`/lib`$PKG_CONFIG --libs-only-l lept | sed 's/^-l//; s/ .*//'`
lept_path=`ls "$lept_stem".so.? "$lept_stem".?.dylib 2>/dev/null | tail -n 1`
AS_IF([test -z "$lept_path"], [AC_MSG_ERROR([there is none at $lept_stem])])
AC_MSG_RESULT([$lept_path])
AC_DEFINE_UNQUOTED([LEPTONICA_PATH], ["$lept_path"])

# Only its header is needed here. Its loader is opened by a command that uses a device.
AC_ARG_WITH([opencl], [AS_HELP_STRING([--without-opencl], [leave out --device opencl])])
AS_IF([test "$with_opencl" != no],
    [AC_CHECK_HEADERS([CL/cl.h], [], [], [#define CL_TARGET_OPENCL_VERSION 120])])
AS_IF([test "$with_opencl" = yes && test "$ac_cv_header_CL_cl_h" != yes],
    [AC_MSG_ERROR([--with-opencl needs CL/cl.h, which Debian has in opencl-c-headers])])
AM_CONDITIONAL([HAVE_OPENCL], [test "$ac_cv_header_CL_cl_h" = yes])

# Bots are confined only on Linux.
AC_CHECK_DECL([__linux__], [PKG_CHECK_MODULES([SECCOMP], [libseccomp >= 2.5])])
FRONT_CFLAGS="$FRONT_CFLAGS $SECCOMP_CFLAGS"
FRONT_LIBS="$FRONT_LIBS $SECCOMP_LIBS"

# macOS has the wide functions in plain ncurses.
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [],
    [AC_CHECK_LIB([ncurses], [setcchar], [CURSES_LIBS=-lncurses],
        [AC_MSG_ERROR([ncurses with wide characters is needed])])])
# Its feature macros would clash with those that every file is built with.
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE[[=0-9]]*//'`

PKG_CHECK_MODULES([TEST], [cmocka vterm], [can_test=yes],
    [AC_MSG_WARN([make check needs cmocka and libvterm])])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

# Only the benchmarks use it, as a peer.
PKG_CHECK_MODULES([TCOD], [libtcod >= 1.16], [AC_DEFINE([HAVE_LIBTCOD])], [:])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AM_CONDITIONAL([WERROR], [test "$enable_werror" = yes])

PKG_INSTALLDIR
# So that a user's program finds the library under any prefix.
AS_IF([test "$prefix" != /usr], [AC_SUBST([RPATH], [['-Wl,-rpath,${libdir} ']])])
AC_CONFIG_FILES([Makefile culdesac.pc])
AC_OUTPUT
