package load

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"net/http/cookiejar"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// browser keeps cookies and one connection. The driver shares its cores with the
// server, and an [http.Client], with two more goroutines for each connection,
// would take much more of them.
type browser struct {
	jar  http.CookieJar
	conn net.Conn // nil until the first request, and after a failure
	line *bufio.ReadWriter
}

func newBrowser() *browser {
	jar, _ := cookiejar.New(nil) // it has no way to fail
	return &browser{jar: jar}
}

func (b *browser) hangUp() {
	if b.conn != nil {
		b.conn.Close()
		b.conn = nil
	}
}

// do sends a request and reads the whole response. It follows no redirect.
func (b *browser) do(request *http.Request) (status int, _ http.Header, shown page, err error) {
	defer func() {
		if err != nil {
			b.hangUp()
		}
	}()
	if err := b.write(request); err != nil {
		return 0, nil, page{}, err
	}
	response, err := http.ReadResponse(b.line.Reader, request)
	if err != nil {
		return 0, nil, page{}, err
	}
	defer response.Body.Close()
	if shown, err = readBody(response); err != nil {
		return 0, nil, page{}, err
	}
	b.jar.SetCookies(request.URL, response.Cookies())
	if response.Close {
		b.hangUp()
	}
	return response.StatusCode, response.Header, shown, nil
}

func (b *browser) write(request *http.Request) error {
	if b.conn == nil {
		conn, err := new(net.Dialer).DialContext(request.Context(), "tcp", request.URL.Host)
		if err != nil {
			return err
		}
		b.conn, b.line = conn, bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	}
	if err := b.conn.SetDeadline(time.Now().Add(giveUpAfter)); err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	for _, cookie := range b.jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	if err := request.Write(b.line.Writer); err != nil {
		return err
	}
	return b.line.Flush()
}

type unpacker struct {
	packed, plain bytes.Buffer
	gzip          gzip.Reader
}

var unpackers = sync.Pool{New: func() any { return new(unpacker) }}

func readBody(response *http.Response) (page, error) {
	u, _ := unpackers.Get().(*unpacker)
	defer unpackers.Put(u)
	u.packed.Reset()
	if _, err := u.packed.ReadFrom(response.Body); err != nil || response.Header.Get("Content-Encoding") != "gzip" {
		return readPage(u.packed.Bytes()), err
	}
	if err := u.gzip.Reset(&u.packed); err != nil {
		return page{}, err
	}
	u.plain.Reset()
	_, err := u.plain.ReadFrom(&u.gzip)
	return readPage(u.plain.Bytes()), err
}
