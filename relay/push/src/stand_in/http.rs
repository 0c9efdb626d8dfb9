use std::io::BufRead;

pub(super) struct Request {
    pub path: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Request {
    /// `None` when the connection ends, or brings anything but a POST of a known length.
    pub fn read(reader: &mut impl BufRead) -> Option<Self> {
        let mut head = Vec::new();
        while !head.ends_with(b"\r\n\r\n") {
            reader
                .read_until(b'\n', &mut head)
                .ok()
                .filter(|&bytes| bytes > 0)?;
        }
        let mut headers = [httparse::EMPTY_HEADER; 32];
        let mut parsed = httparse::Request::new(&mut headers);
        parsed.parse(&head).ok()?;
        parsed.method.filter(|&method| method == "POST")?;
        let headers = parsed.headers.iter().map(|header| {
            (
                header.name.to_ascii_lowercase(),
                String::from_utf8_lossy(header.value).into(),
            )
        });
        let mut request = Self {
            path: parsed.path?.to_owned(),
            headers: headers.collect(),
            body: Vec::new(),
        };
        request.body = vec![0; request.header("content-length")?.parse().ok()?];
        reader.read_exact(&mut request.body).ok()?;
        Some(request)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let header = self.headers.iter().find(|(known, _)| known == name);
        header.map(|(_, value)| value.as_str())
    }
}
