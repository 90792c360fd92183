// Package enginetest takes a short run through the site in Firefox and in
// WebKit, the engine of Safari, to catch what works only in Chromium.
//
// The tests run with -thorough. They need firefox-esr or firefox, and WebKitWebDriver with xvfb-run, on
// the PATH of a Unix system. An engine that is missing is skipped, unless $CI is set.
package enginetest
