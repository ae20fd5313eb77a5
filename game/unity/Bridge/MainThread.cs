using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

namespace PresetStudio.Bridge
{
    /// <summary>Hands calls from the connections' threads to the game's.</summary>
    sealed class MainThread
    {
        readonly ConcurrentQueue<Action> waiting = new ConcurrentQueue<Action>();
        readonly CancellationToken closing;

        public MainThread(CancellationToken closing) => this.closing = closing;

        public void RunWaitingCalls()
        {
            while (waiting.TryDequeue(out Action call)) call();
        }

        /// <summary>
        /// Blocks until the call has ended. One that has not begun in time is withdrawn,
        /// so that a preset never replaces the character long after the studio gave up.
        /// </summary>
        public T Call<T>(Func<Task<T>> call, int beginWithinMs)
        {
            var mayBegin = new TaskCompletionSource<bool>();
            var begun = new TaskCompletionSource<Task<T>>();
            waiting.Enqueue(() =>
            {
                if (mayBegin.TrySetResult(true)) begun.SetResult(Begin(call));
            });
            if (!mayBegin.Task.Wait(beginWithinMs, closing) && mayBegin.TrySetResult(false))
                throw new Refusal(ErrorCode.NotReady, "The game runs no frames. It is loading, or has stopped.");
            Task<T> outcome = begun.Task.Unwrap();
            Task.WaitAny(new Task[] { outcome }, closing);
            return outcome.GetAwaiter().GetResult();
        }

        // An exception belongs in the reply, not in the game's frame.
        static async Task<T> Begin<T>(Func<Task<T>> call) => await call().ConfigureAwait(false);
    }
}
