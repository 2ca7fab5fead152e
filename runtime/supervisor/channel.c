/* Sends frames to the client on stdout, and receives them on stdin. */
#include "supervisor.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HEADER_BYTES = 5, HELD_BACK_BYTES = 1 << 16 };

static struct buffer outgoing;

void buffer_append(struct buffer *buffer, const void *data, size_t length) {
  size_t needed = buffer->length + length + 1;
  if (needed > buffer->capacity) {
    buffer->capacity = needed * 2;
    buffer->data = realloc(buffer->data, buffer->capacity);
    if (!buffer->data) fail("realloc");
  }
  if (length > 0) memcpy(buffer->data + buffer->length, data, length);
  buffer->length += length;
  buffer->data[buffer->length] = '\0';
}

static void retry_or_quit(int fd, short events) {
  if (interrupted || (errno != EINTR && errno != EAGAIN)) quit();
  poll(&(struct pollfd){.fd = fd, .events = events}, 1, -1);
}

static void flush_frames(void) {
  for (size_t sent = 0; sent < outgoing.length;) {
    ssize_t count = write(STDOUT_FILENO, outgoing.data + sent, outgoing.length - sent);
    if (count < 0) retry_or_quit(STDOUT_FILENO, POLLOUT);
    else sent += (size_t)count;
  }
  outgoing.length = 0;
}

/* Frames are held back until the client must act, so that a batch of runs wakes it only once. */
void send_frame(char type, const void *payload, size_t length) {
  unsigned char header[HEADER_BYTES] = {(unsigned char)type};
  for (int i = 0; i < 4; i++) header[1 + i] = (unsigned char)(length >> (8 * i));
  buffer_append(&outgoing, header, sizeof header);
  buffer_append(&outgoing, payload, length);
  if (outgoing.length > HELD_BACK_BYTES) flush_frames();
}

static void receive_bytes(struct buffer *target, size_t wanted) {
  static char pending[1 << 16];
  static size_t start, end;
  target->length = 0;
  buffer_append(target, "", 0);
  while (target->length < wanted) {
    if (start == end) {
      flush_frames();
      ssize_t count = read(STDIN_FILENO, pending, sizeof pending);
      if (count == 0) quit();
      if (count < 0) retry_or_quit(STDIN_FILENO, POLLIN);
      start = 0;
      end = count < 0 ? 0 : (size_t)count;
    }
    size_t missing = wanted - target->length;
    size_t taken = end - start < missing ? end - start : missing;
    buffer_append(target, pending + start, taken);
    start += taken;
  }
}

char receive_frame(struct buffer *payload) {
  receive_bytes(payload, HEADER_BYTES);
  char type = payload->data[0];
  uint32_t length = 0;
  for (int i = 0; i < 4; i++) length |= (uint32_t)(unsigned char)payload->data[1 + i] << (8 * i);
  receive_bytes(payload, length);
  return type;
}
