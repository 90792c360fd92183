//go:build unix

package enginetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"dam/internal/testkit/sitetest"
)

// find returns the path of a program that goes by one of these names.
func find(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	sitetest.Lacks(t, strings.Join(names, " or "))
	return ""
}

// launch runs a program until the test ends. It inherits only the PATH, so that
// the developer's own profile, desktop and proxy stay out of the test.
func launch(t *testing.T, env []string, program string, args ...string) {
	t.Helper()
	home := t.TempDir()
	output, err := os.Create(filepath.Join(home, "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()

	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdout, cmd.Stderr = output, output
	// Without an address, GTK would start a D-Bus daemon that outlives the test.
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "DBUS_SESSION_BUS_ADDRESS=disabled:"}, env...)
	// A browser is many processes, and a group of their own lets one signal reach them all.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	signal := func(s syscall.Signal) error { return syscall.Kill(-cmd.Process.Pid, s) }
	// Asked politely, Xvfb removes its lock file.
	cmd.Cancel = func() error { return signal(syscall.SIGTERM) }
	cmd.WaitDelay = 5 * time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}

	t.Cleanup(func() {
		_ = cmd.Wait() // It reports the signal.
		for deadline := time.Now().Add(cmd.WaitDelay); signal(0) == nil && time.Now().Before(deadline); {
			time.Sleep(25 * time.Millisecond)
		}
		_ = signal(syscall.SIGKILL) // As a rule nobody is left.
		if text, err := os.ReadFile(output.Name()); err == nil && t.Failed() {
			t.Logf("%s wrote:\n%.2000s", filepath.Base(program), text)
		}
	})
}
